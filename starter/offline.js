// Starts offline-worker.js, which lets the game open without a network.
// Browsers allow that only on https:// and on your own computer.
try {
  const { controller } = navigator.serviceWorker;
  const registration = await navigator.serviceWorker.register("offline-worker.js");
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  // On a first visit the page was loading before the worker began, so tell it what it missed.
  if (controller?.scriptURL !== worker.scriptURL) {
    worker.postMessage(location.href);
    new PerformanceObserver((loaded) => {
      for (const file of loaded.getEntries()) worker.postMessage(file.name);
    }).observe({ type: "resource", buffered: true });
  }
} catch (error) {
  console.info("The game will need a network here.", error);
}
