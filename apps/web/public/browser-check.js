// Runs before the app, in syntax that any browser can read. Of all that the app needs, these two came last: the first to
// Firefox (125), and the second to Chrome (111) and Safari (16.4).
if (typeof Intl === 'undefined' || !Intl.Segmenter || !String.prototype.toWellFormed) {
  document.getElementById('old-browser').removeAttribute('hidden');
}
