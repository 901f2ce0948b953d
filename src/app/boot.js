// Written into the page, so that it runs before the app has arrived, and in any browser however old.
(function () {
  var page = document.documentElement;
  var settings = {};
  try {
    var person = sessionStorage.getItem('fogbound.person') || localStorage.getItem('fogbound.person');
    settings =
      JSON.parse(localStorage.getItem(person + ':settings') || localStorage.getItem('fogbound:settings')) ||
      {};
    // oxlint-disable-next-line no-unused-vars -- an old browser needs the name
  } catch (_) {}
  page.setAttribute('data-theme', settings.theme || '');

  // The page that was built is a newcomer's first screen. Anyone else sees only its sketch of a chart.
  if (settings.name || /^#\/?./.test(location.hash.replace('#/', '#')))
    page.setAttribute('data-elsewhere', '');
  else document.querySelector('input').focus();

  function addToHead(tag, properties) {
    document.head.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function say(text) {
    var note = document.getElementById('trouble');
    if (!note) return;
    note.firstChild.textContent = text;
    note.hidden = false;
  }

  // A press is kept, for the app to make again.
  addEventListener('click', function (event) {
    var button = document.getElementById('trouble') && event.target.closest('button');
    if (!button) return;
    event.preventDefault();
    if (button.parentNode.id === 'trouble') location.reload();
    else if (button.type === 'submit') window.nameEnteredEarly = button.form.querySelector('input').value;
    window.pressedEarly = button;
  });

  var isModern =
    window.CSS && CSS.registerProperty && [].toSorted && CSS.supports('color', 'color-mix(in srgb,red,red)');
  var late = 'Fogbound has not arrived. Check your connection, and reload.';
  if (!isModern) {
    page.setAttribute('data-too-old', '');
    say('This browser is too old for Fogbound. It needs Chrome or Edge 111, Firefox 128 or Safari 16.4.');
  } else if (location.protocol === 'file:')
    say('Fogbound cannot run from a file. Serve this folder, or run “npm start”.');
  else {
    addEventListener(
      'error',
      function (event) {
        if (event.target.tagName === 'SCRIPT') say(late);
      },
      true,
    );
    setTimeout(say, 15000, late);

    var filesOfPages = /* files */ {};
    var path = location.hash.slice(1).split('?')[0];
    var files = filesOfPages[path];
    if (files) {
      files = files.split(',');
      var sheet = { rel: 'stylesheet', href: 'assets/' + files.shift() };
      window.linkedStyles = {};
      window.linkedStyles[path] = new Promise(function (resolve, reject) {
        sheet.onload = resolve;
        sheet.onerror = reject;
      });
      addToHead('link', sheet);
      files.forEach(function (file) {
        addToHead('script', { type: 'module', src: 'assets/' + file });
      });
    }
  }
})();
