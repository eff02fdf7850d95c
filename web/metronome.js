// Ticks about twice a frame. Each tick waits for the last to be answered, so none pile up.

onmessage = () => setTimeout(() => postMessage(null), 7);
postMessage(null);
