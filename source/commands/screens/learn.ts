import { COURSE_TECHNIQUES, lessonText, parseLesson } from '../../logic/sudoku/learn/index.js';
import { hasScreen, print } from '../io/index.js';
import { type Flags, Subcommand } from '../subcommand.js';
import { openScreen } from './open-screen.js';

async function run(given: string | undefined, { plain }: Flags): Promise<void> {
  const technique = given === undefined ? undefined : parseLesson(given);
  if (!plain && hasScreen()) await openScreen(learn, technique ? { screen: 'lesson', technique } : { screen: 'learn' });
  else if (technique) print(lessonText(technique));
  else for (const { id, level, name } of COURSE_TECHNIQUES) print(`${id} ${level} ${name}`);
}

export const learn = new Subcommand('learn', 'learn a technique, and practise it')
  .argument('[TECHNIQUE]', 'the id or name of a technique, or basics, or links')
  .option('--plain', 'print the list of techniques, or the one lesson, as text')
  .withExample('gridtui learn basics', 'gridtui learn xy-wing')
  .action(run);
