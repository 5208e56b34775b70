// Steps through the maps that the page lists. Without scripts, the list itself leads to each.
(() => {
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const days = /** @type {HTMLElement[]} */ ([...element('days').children]);
  if (days.length === 0) return;
  const slider = /** @type {HTMLInputElement} */ (element('slider'));
  const caption = /** @type {HTMLAnchorElement} */ (element('caption'));
  const back = /** @type {HTMLButtonElement} */ (element('back'));
  const forward = /** @type {HTMLButtonElement} */ (element('forward'));
  const frame = /** @type {HTMLElement} */ (element('map').parentElement);
  /** @type {Map<number, HTMLImageElement>} The wanted day's map, and its neighbours'. */
  let maps = new Map();
  let timer = 0;

  /** @param {number} index */
  function fetchMap(index) {
    const map = new Image();
    map.id = 'map';
    map.alt = days[index].dataset.alt || '';
    map.src = days[index].querySelector('a')?.getAttribute('href') || '';
    return map;
  }

  /**
   * The date changes only with the map, however long that takes to come.
   * @param {number} wanted
   */
  function show(wanted) {
    const index = Math.max(0, Math.min(days.length - 1, wanted));
    const day = days[index];
    slider.valueAsNumber = index;
    slider.setAttribute('aria-valuetext', day.textContent || '');
    back.disabled = index === 0;
    forward.disabled = index === days.length - 1;
    const near = [index, index + 1, index - 1].filter((each) => days[each]);
    maps = new Map(near.map((each) => [each, maps.get(each) || fetchMap(each)]));
    const map = /** @type {HTMLImageElement} */ (maps.get(index));
    const turn = () => {
      if (slider.valueAsNumber !== index) return;
      element('map').replaceWith(map);
      caption.textContent = day.textContent;
      caption.href = day.dataset.page || '';
      frame.setAttribute('aria-busy', 'false');
      history.replaceState(null, '', '#day-' + day.dataset.day);
    };
    frame.setAttribute('aria-busy', 'true');
    map.onload = map.onerror = turn;
    if (map.complete) turn();
  }

  function stop() {
    clearInterval(timer);
    timer = 0;
    element('play').textContent = 'Play';
  }

  /** @param {number} by */
  function step(by) {
    stop();
    show(slider.valueAsNumber + by);
  }

  function play() {
    if (forward.disabled) show(0);
    element('play').textContent = 'Stop';
    timer = setInterval(() => {
      if (frame.getAttribute('aria-busy') === 'true') return;
      show(slider.valueAsNumber + 1);
      if (forward.disabled) stop();
    }, 1200);
  }

  function showDayOfAddress() {
    const asked = days.findIndex((day) => location.hash === '#day-' + day.dataset.day);
    show(asked >= 0 ? asked : days.length - 1);
  }

  slider.max = String(days.length - 1);
  slider.addEventListener('input', () => step(0));
  back.addEventListener('click', () => step(-1));
  forward.addEventListener('click', () => step(1));
  element('play').addEventListener('click', () => (timer ? stop() : play()));
  document.addEventListener('keydown', (event) => {
    const by = event.key === 'ArrowLeft' ? -1 : event.key === 'ArrowRight' ? 1 : 0;
    if (by && event.target !== slider && !event.altKey) step(by);
  });
  addEventListener('hashchange', showDayOfAddress);
  /** @type {HTMLElement} */ (slider.parentElement).hidden = false;
  element('days').hidden = true;
  showDayOfAddress();
})();
