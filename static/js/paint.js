// Shows what Python last stored, before Python starts: the look, and the table if it still fits.
(() => {
  const page = document.documentElement;
  const base = new URL(page.dataset.root, location.href).pathname;
  const address = location.pathname.slice(base.length) + location.hash;
  // Asked now, because later the window's size would cost a layout of the whole page.
  const here = [page.dataset.app, innerWidth, innerHeight, address].join(" ");

  function storedPicture() {
    try {
      const picture = JSON.parse(localStorage.getItem(`spider-solitaire:${base}:picture`));
      return picture?.v === 2 ? picture : null;
    } catch {
      return null;
    }
  }

  function paintTable({ fits, cards, texts }) {
    if (!fits.includes(here)) return;
    document.querySelectorAll(".cards .card").forEach((card, serial) => {
      const [pile, index, x, y, scale, face, look] = cards[serial];
      Object.assign(card.dataset, { pile, index }, face && { face });
      Object.assign(card.style, { translate: `${x}px ${y}px`, scale, zIndex: index });
      card.className = `card ${look}`;
    });
    for (const [selector, text] of Object.entries(texts)) {
      document.querySelector(selector).textContent = text;
    }
    page.dataset.painted = "";
  }

  const picture = storedPicture();
  if (!picture) return;
  Object.assign(page.dataset, picture.look);
  // An observer runs whenever the parser pauses, and so before any frame is drawn.
  new MutationObserver((_, observer) => {
    if (!document.getElementById("speech")) return;
    observer.disconnect();
    try {
      paintTable(picture);
    } catch {
      // A picture is only a preview, so the card backs will do in place of a damaged one.
    }
  }).observe(page, { childList: true, subtree: true });
})();
