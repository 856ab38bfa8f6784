// Shows what Python last stored, before Python starts: the look, and the table if it still fits.
(() => {
  const page = document.documentElement;
  const base = new URL(page.dataset.root, location.href).pathname;

  function storedPicture() {
    try {
      const picture = JSON.parse(localStorage.getItem(`spider-solitaire:${base}:picture`));
      return picture?.v === 1 ? picture : null;
    } catch {
      return null;
    }
  }

  function paintTable({ fits, cards, texts }) {
    const address = location.pathname.slice(base.length) + location.hash;
    const here = [page.dataset.app, innerWidth, innerHeight, address].join(" ");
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
  // The first change of state comes when the page is parsed, before its modules run.
  document.addEventListener(
    "readystatechange",
    () => {
      try {
        paintTable(picture);
      } catch {
        // A picture is only a preview, so the card backs will do in place of a damaged one.
      }
    },
    { once: true },
  );
})();
