import { parseTechnique, type Technique, techniqueOf } from '../techniques/table.js';

/** The lessons that are no technique. */
const CONCEPTS = { basics: 'The basics', links: 'Strong and weak links' } as const;

/** Every lesson, in the order to take them in. No lesson uses a word that a later one explains. */
export const COURSE: readonly { readonly heading: string; readonly lessons: readonly string[] }[] = [
  { heading: 'First steps', lessons: ['basics', 'hidden-single', 'naked-single'] },
  {
    heading: 'With notes',
    lessons: ['pointing', 'claiming', 'naked-pair', 'hidden-pair', 'naked-triple', 'hidden-triple'],
  },
  {
    heading: 'Patterns',
    lessons: [
      ...['x-wing', 'links', 'skyscraper', 'two-string-kite', 'xy-wing', 'xyz-wing', 'w-wing', 'unique-rectangle'],
      ...['empty-rectangle', 'simple-colouring', 'remote-pair', 'swordfish', 'finned-x-wing', 'sashimi-x-wing'],
    ],
  },
  {
    heading: 'Rare patterns',
    lessons: [
      ...['bug-plus-one', 'hidden-rectangle', 'naked-quad', 'hidden-quad', 'jellyfish'],
      ...['finned-swordfish', 'sashimi-swordfish', 'finned-jellyfish', 'sashimi-jellyfish'],
    ],
  },
  {
    heading: 'Chains and sets',
    lessons: [
      ...['x-chain', 'xy-chain', 'alternating-inference-chain', 'grouped-chain', 'als-xz', 'als-xy-wing'],
      ...['sue-de-coq', 'forcing-chain', 'contradiction-net'],
    ],
  },
  {
    heading: 'Killer',
    lessons: [
      ...['cage-total', 'cage-combination', 'cage-digit'],
      ...['innies-and-outies', 'hidden-cage', 'innie-outie-difference'],
    ],
  },
  { heading: 'Thermometers', lessons: ['clue-limit'] },
  { heading: 'Dots and pairs', lessons: ['clue-fit'] },
  { heading: 'Arrows and sums', lessons: ['clue-sum'] },
  { heading: 'Outside clues', lessons: ['long-clue'] },
  { heading: 'Lines', lessons: ['clue-digit'] },
  { heading: 'Jigsaw', lessons: ['law-of-leftovers'] },
  { heading: 'Diagonal, windoku, anti-knight, anti-king', lessons: ['common-peer'] },
];

export const LESSON_IDS: readonly string[] = COURSE.flatMap(({ lessons }) => lessons);

export const COURSE_TECHNIQUES: readonly Technique[] = LESSON_IDS.flatMap((id) => techniqueOf(id) ?? []);

export function isConcept(id: string): id is keyof typeof CONCEPTS {
  return Object.hasOwn(CONCEPTS, id);
}

export function lessonName(id: string): string {
  return isConcept(id) ? CONCEPTS[id] : parseTechnique(id).name;
}

export function parseLesson(given: string): string {
  return isConcept(given.toLowerCase()) ? given.toLowerCase() : parseTechnique(given).id;
}
