import type { Command } from 'commander';
import { COURSE_TECHNIQUES, lessonText, parseLesson } from '../../logic/sudoku/learn/index.js';
import { hasScreen } from '../environment.js';
import { print } from '../io/streams.js';
import { withExample } from '../options.js';
import { openScreen, screenCommand } from './open-screen.js';

async function run(
  given: string | undefined,
  { plain }: { readonly plain?: boolean },
  command: Command,
): Promise<void> {
  const lesson = given === undefined ? undefined : parseLesson(given);
  if (!plain && hasScreen())
    await openScreen(command, lesson ? { screen: 'lesson', technique: lesson } : { screen: 'learn' });
  else if (lesson) print(lessonText(lesson));
  else for (const { id, level, name } of COURSE_TECHNIQUES) print(`${id} ${level} ${name}`);
}

export function addLearn(program: Command): void {
  const command = screenCommand(program, 'learn', 'learn a technique, and practise it')
    .argument('[TECHNIQUE]', 'the id or name of a technique, or basics, or links')
    .option('--plain', 'print the list of techniques, or the one lesson, as text')
    .action(run);
  withExample(command, 'gridtui learn basics', 'gridtui learn xy-wing');
}
