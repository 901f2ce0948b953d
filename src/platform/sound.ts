import { useSettings } from './settings';
import { afterFrame } from './timing';

/** Each sound is a run of pitches in hertz, with the seconds from one to the next. */
const SOUNDS = {
  step: { wave: 'sine', beat: 0.05, pitches: [220] },
  refused: { wave: 'triangle', beat: 0.07, pitches: [110, 98] },
  question: { wave: 'triangle', beat: 0.08, pitches: [330, 440] },
  right: { wave: 'sine', beat: 0.08, pitches: [523, 784] },
  wrong: { wave: 'triangle', beat: 0.1, pitches: [247, 196] },
  clink: { wave: 'sine', beat: 0.05, pitches: [880] },
  knock: { wave: 'triangle', beat: 0.045, pitches: [1175, 784, 392] },
  won: { wave: 'triangle', beat: 0.11, pitches: [392, 523, 659, 784, 1047] },
  lost: { wave: 'triangle', beat: 0.17, pitches: [330, 262, 220, 165] },
} as const;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

function synthesise(sound: Sound): void {
  context ??= new AudioContext();
  void context.resume();
  const { wave, beat, pitches } = SOUNDS[sound];
  for (const [index, frequency] of pitches.entries()) {
    const start = context.currentTime + index * beat;
    const end = start + beat * 2.5;
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(context, { type: wave, frequency });
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  }
}

export function playSound(sound: Sound): void {
  if (!useSettings.getState().sound || !navigator.userActivation?.hasBeenActive) return;
  // Opening the audio device can take a frame or more, so the move is drawn first.
  void afterFrame().then(() => synthesise(sound));
}
