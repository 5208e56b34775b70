// Finds the pages that have every word asked for, whatever its case, accents or style of apostrophe.
(() => {
  const most = 100;
  /** @typedef {{title: string, address: string, text: string}} Entry */
  /** @typedef {Entry & {heading: string, body: string}} Page */
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const query = /** @type {HTMLInputElement} */ (element('query'));
  const form = /** @type {HTMLFormElement} */ (query.form);
  // Letter for letter, so that a place in the folded text is the same place in the text.
  const fold = (/** @type {string} */ text) => text
    .replace(/[\u2018\u2019\u02bc\u00b4`]/g, "'").replace(/[\u201c\u201d\u201e]/g, '"').replace(/[\u2010-\u2015]/g, '-')
    .replace(/[^ -@]/g, (letter) => letter.toLowerCase().normalize('NFD')[0]);
  /** @type {Entry[]} */
  const entries = Reflect.get(window, 'searchIndex');
  const pages = entries.map((page) => ({ ...page, heading: fold(page.title), body: fold(page.text) }));

  /** @param {string} tag @param {(string | Node)[]} children */
  function make(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  /** @param {Page} page @param {string[]} sought */
  function excerpt(page, sought) {
    const word = sought.find((each) => page.body.includes(each));
    if (!word) return [page.text.slice(0, 180) + (page.text.length > 180 ? '…' : '')];
    const at = page.body.indexOf(word);
    const end = at + word.length;
    const from = at > 70 ? page.text.lastIndexOf(' ', at - 70) + 1 : 0;
    const to = page.text.indexOf(' ', end + 110);
    return [
      (from > 0 ? '…' : '') + page.text.slice(from, at),
      make('mark', page.text.slice(at, end)),
      to < 0 ? page.text.slice(end) : page.text.slice(end, to) + '…',
    ];
  }

  function search() {
    const words = fold(query.value).split(/\s+/).filter(Boolean);
    const phrase = words.join(' ');
    const has = (/** @type {Page} */ page, /** @type {string} */ word) =>
      page.heading.includes(word) || page.body.includes(word);
    const rank = (/** @type {Page} */ page) => (page.heading.includes(phrase) ? 2 : page.body.includes(phrase) ? 1 : 0);
    const found = pages.filter((page) => phrase && words.every((word) => has(page, word)));
    found.sort((a, b) => rank(b) - rank(a));
    element('results').replaceChildren(...found.slice(0, most).map((page) => {
      const link = make('a', page.title);
      link.setAttribute('href', '../' + page.address);
      return make('li', link, make('p', ...excerpt(page, [phrase, ...words])));
    }));
    const count = found.length === 1 ? 'One page' : `${found.length || 'No'} pages`;
    element('count').textContent =
      phrase && `${count} found${found.length > most ? `; here are the first ${most}` : ''}.`;
  }

  form.hidden = false;
  form.addEventListener('submit', (event) => event.preventDefault());
  query.addEventListener('input', () => {
    search();
    history.replaceState(null, '', '?' + new URLSearchParams({ q: query.value }));
  });
  query.value = new URLSearchParams(location.search).get('q') || '';
  query.focus();
  search();
})();
