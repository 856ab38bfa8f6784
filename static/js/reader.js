// Stores the guides for reading offline. The game is stored once it has been opened.
import { register } from "./offline.js";

register(new URL(document.documentElement.dataset.root, location.href));
