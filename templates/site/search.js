// Finds the pages that have every word asked for, whatever its case or accents.
(() => {
  const most = 100;
  const query = document.getElementById('query');
  // Letter for letter, so that a place in the folded text is the same place in the text.
  const fold = (text) => text.replace(/[^ -@]/g, (letter) => letter.toLowerCase().normalize('NFD')[0]);
  const pages = window.searchIndex.map((page) => ({ ...page, heading: fold(page.title), body: fold(page.text) }));

  function make(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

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
    const has = (page, word) => page.heading.includes(word) || page.body.includes(word);
    const rank = (page) => (page.heading.includes(phrase) ? 2 : page.body.includes(phrase) ? 1 : 0);
    const found = pages.filter((page) => phrase && words.every((word) => has(page, word)));
    found.sort((a, b) => rank(b) - rank(a));
    document.getElementById('results').replaceChildren(...found.slice(0, most).map((page) => {
      const link = make('a', page.title);
      link.href = '../' + page.address;
      return make('li', link, make('p', ...excerpt(page, [phrase, ...words])));
    }));
    const count = found.length === 1 ? 'One page' : `${found.length || 'No'} pages`;
    document.getElementById('count').textContent =
      phrase && `${count} found${found.length > most ? `; here are the first ${most}` : ''}.`;
  }

  query.form.hidden = false;
  query.form.addEventListener('submit', (event) => event.preventDefault());
  query.addEventListener('input', search);
  query.value = new URLSearchParams(location.search).get('q') || '';
  query.focus();
  search();
})();
