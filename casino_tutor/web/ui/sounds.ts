// The table's sounds. They are a few soft notes each, so nothing is downloaded.
/** In hertz, one after another. A card is one short, low knock. */
const TUNES = {
  card: [196],
  capture: [392, 523],
  sweep: [523, 659, 784, 1047],
  win: [392, 523, 659, 784, 659, 784, 1047],
};
const NOTE_SECONDS = 0.11;
const LOUDNESS = 0.12;

let audio: AudioContext | undefined;

/** Safari lets sound begin only during a tap. */
export const wakeSound = () => audio?.state !== "running" && audio?.resume().catch(() => {});

export function playSound(name: keyof typeof TUNES) {
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of TUNES[name].entries()) {
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + (name === "card" ? 0.09 : 0.5);
    tone.type = "triangle";
    tone.frequency.value = frequency;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
