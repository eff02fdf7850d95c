// @ts-check
// The RTCPeerConnection that matchbox sees. With the browser's own, matchbox waits up to 40 s for a
// silent STUN server, panics on any refusal, and keeps every connection for good, of which Chromium
// allows 500.

const BrowserConnection = globalThis.RTCPeerConnection;

/** @type {Connection | undefined} */
let lent;

/** @returns {Promise<never>} */
const never = () => new Promise(() => {});

class Connection {
  /** Dropped on closing, since matchbox never lets go of this object. @type {RTCPeerConnection | undefined} */
  #real;
  /** Those found before matchbox listens. @type {RTCPeerConnectionIceEvent[]} */
  #candidates = [];
  /** @type {((event: RTCPeerConnectionIceEvent) => void) | undefined} */
  #onCandidate;
  /** So the description goes out at once, and the candidates follow it. */
  iceGatheringState = "complete";

  /** @param {RTCPeerConnection} real */
  constructor(real) {
    this.#real = real;
    real.onicecandidate = (event) => {
      if (!event.candidate?.candidate) return;
      this.#candidates.push(event);
      this.#passCandidates();
    };
    // Firefox drops a connection that has no such handler.
    real.oniceconnectionstatechange = () => {};
  }

  lend() {
    lent = this;
  }

  close() {
    this.#real?.close();
    this.#real = this.#onCandidate = undefined;
    this.#candidates = [];
  }

  /** @param {RTCConfiguration} configuration */
  configure(configuration) {
    try {
      this.#real?.setConfiguration(configuration);
    } catch {
      // Without STUN, peers on one network still link.
    }
    return this;
  }

  /** @param {(event: RTCPeerConnectionIceEvent) => void} handler */
  set onicecandidate(handler) {
    this.#onCandidate = handler;
    queueMicrotask(() => this.#passCandidates());
  }

  #passCandidates() {
    if (this.#onCandidate) this.#candidates.splice(0).forEach((event) => this.#onCandidate?.(event));
  }

  /**
   * A step that fails never ends, and the dial is given up in time.
   * @template T
   * @param {(real: RTCPeerConnection) => Promise<T>} step
   */
  #attempt(step) {
    return this.#real ? step(this.#real).catch(never) : never();
  }

  get localDescription() {
    return this.#real?.localDescription;
  }

  /**
   * @param {string} label
   * @param {RTCDataChannelInit} options
   */
  createDataChannel(label, options) {
    return this.#real?.createDataChannel(label, options);
  }

  createOffer() {
    return this.#attempt((real) => real.createOffer());
  }

  createAnswer() {
    return this.#attempt((real) => real.createAnswer());
  }

  /** @param {RTCSessionDescriptionInit} description */
  setLocalDescription(description) {
    return this.#attempt((real) => real.setLocalDescription(description));
  }

  /** @param {RTCSessionDescriptionInit} description */
  setRemoteDescription(description) {
    return this.#attempt((real) => real.setRemoteDescription(description));
  }

  /** One bad candidate leaves the others. @param {RTCIceCandidateInit} candidate */
  async addIceCandidate(candidate) {
    await this.#real?.addIceCandidate(candidate).catch(() => {});
  }

  /** matchbox would ask every second, for figures that the game does not use. */
  getStats() {
    return never();
  }
}

/** Nothing, where WebRTC is turned off or has run out. */
export function openConnection() {
  try {
    return new Connection(new BrowserConnection());
  } catch {
    return undefined;
  }
}

Object.assign(globalThis, {
  /** @param {RTCConfiguration} configuration */
  RTCPeerConnection: function (configuration) {
    return lent?.configure(configuration);
  },
});
