// Steps through the maps that the page lists. Without scripts, the list itself leads to each.
(() => {
  const element = (id) => document.getElementById(id);
  const days = [...element('days').children];
  if (days.length === 0) return;
  const slider = element('slider');
  const mapOf = (day) => day.querySelector('a').getAttribute('href');
  let timer = null;

  function show(wanted) {
    const index = Math.max(0, Math.min(days.length - 1, wanted));
    const day = days[index];
    slider.value = index;
    slider.setAttribute('aria-valuetext', day.textContent);
    element('map').src = mapOf(day);
    element('map').alt = day.dataset.alt;
    element('caption').textContent = day.textContent;
    element('caption').href = day.dataset.page;
    element('back').disabled = index === 0;
    element('forward').disabled = index === days.length - 1;
    if (days[index + 1]) new Image().src = mapOf(days[index + 1]);
  }

  function stop() {
    clearInterval(timer);
    timer = null;
    element('play').textContent = 'Play';
  }

  function step(by) {
    stop();
    show(slider.valueAsNumber + by);
  }

  function play() {
    if (element('forward').disabled) show(0);
    element('play').textContent = 'Stop';
    timer = setInterval(() => {
      show(slider.valueAsNumber + 1);
      if (element('forward').disabled) stop();
    }, 1200);
  }

  slider.max = days.length - 1;
  slider.addEventListener('input', () => step(0));
  element('back').addEventListener('click', () => step(-1));
  element('forward').addEventListener('click', () => step(1));
  element('play').addEventListener('click', () => (timer ? stop() : play()));
  document.addEventListener('keydown', (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider && !event.altKey) step(by);
  });
  document.querySelector('.stepper').hidden = false;
  element('days').hidden = true;
  const asked = days.findIndex((day) => location.hash === '#day-' + day.dataset.day);
  show(asked >= 0 ? asked : days.length - 1);
})();
