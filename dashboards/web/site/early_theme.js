// Runs before the first paint, which a module cannot, so that a chosen theme does not flash.
try {
  document.documentElement.dataset.theme = localStorage.getItem('arbiter-theme') ?? 'system';
} catch {
  // Without storage, the system's theme applies.
}
