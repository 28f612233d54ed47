import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { NO_PRACTICE, type Progress, timeText } from '../../../logic/profile/index.js';
import { COURSE, isConcept, LESSON_IDS, lessonName } from '../../../logic/sudoku/learn/course.js';
import { parseTechnique, TECHNIQUES } from '../../../logic/sudoku/techniques/table.js';
import { listOf } from '../../../logic/words.js';
import { isLearnt, type LearnState, MIXED_INDEX, nextInCourse, RIGHT_TO_GO_ON } from '../../../state/learn/learn.js';
import { mixedTechniques } from '../../../state/learn/practice.js';
import type { ContentProps, RowProps, View } from '../../components/index.js';
import { factLines, Lines, Paragraph, pickClick, RowList, useTheme } from '../../components/index.js';
import { StepPreview } from '../../step/step-preview.js';

const LIST_COLUMNS = 42;

function progressText(progress: Progress, index: number): string {
  const id = LESSON_IDS[index];
  const practice = progress.techniques[id];
  const score = !practice ? '' : practice.tries === 0 ? 'read' : `${practice.right}/${practice.tries}`;
  return [score, index === nextInCourse(progress) ? '← next' : id && isLearnt(progress, id) && '✓']
    .filter(Boolean)
    .join(' ');
}

/** The lines of the list: the course's headings, and the index of each item. */
const LINES: readonly (string | number)[] = [
  ...COURSE.flatMap(({ heading, lessons }) => [heading, ...lessons.map((id) => LESSON_IDS.indexOf(id))]),
  'All together',
  MIXED_INDEX,
];

function nextText(progress: Progress): string {
  const id = LESSON_IDS[nextInCourse(progress)];
  if (!id) return 'You have taken the whole course. Mixed practice keeps it fresh.';
  if (!progress.techniques[id]) return `Next: read "${lessonName(id)}". Press n.`;
  return `Next: practise "${lessonName(id)}", until ${RIGHT_TO_GO_ON} are right. Press n.`;
}

function mixedText(progress: Progress): string {
  const names = mixedTechniques(progress).map((id) => parseTechnique(id).name);
  const from = names.length > 6 ? `the ${names.length} techniques that you have met` : listOf(names);
  return `It draws from ${from}. Those that you miss, or stall at in games, come up more often.`;
}

function Learn({ state, context, space }: ContentProps<LearnState>): ReactElement {
  const theme = useTheme();

  const lesson = LESSON_IDS[state.index];
  const practice = context.profile.progress.techniques[lesson] ?? NO_PRACTICE;
  const rows = Math.min(space.rows - (space.rows > 17 ? 1 : 0), LINES.length + 1);
  const columns = Math.min(space.columns - LIST_COLUMNS - 4, 70);
  const facts = {
    'Right without help': `${practice.right} of ${practice.tries}`,
    'Time a try': timeText(practice.tries ? practice.time / practice.tries : null),
  };
  const rowAt = (at: number, line = LINES[at]): RowProps | string => {
    if (typeof line === 'string') return line;
    const label = line < MIXED_INDEX ? lessonName(LESSON_IDS[line]) : 'Mixed practice';
    return { label, detail: progressText(context.profile.progress, line), action: pickClick(line) };
  };
  return (
    <Box columnGap={2} height={rows} marginTop={space.rows > 17 ? 1 : 0}>
      <RowList {...{ rows, rowAt }} width={LIST_COLUMNS} length={LINES.length} index={LINES.indexOf(state.index)} />
      <Box width={columns} flexDirection="column" alignItems="center" justifyContent="center" rowGap={1}>
        {lesson ? (
          <>
            <Text {...theme.strong}>{lessonName(lesson)}</Text>
            <StepPreview lesson={lesson} space={{ columns, rows: rows - 5 }} />
            <Lines lines={isConcept(lesson) ? [] : factLines(facts, 31)} columns={31} rows={2} ground="page" />
          </>
        ) : (
          <Paragraph text={mixedText(context.profile.progress)} isCentred />
        )}
      </Box>
    </Box>
  );
}

export const learnView: View<LearnState> = {
  title: 'Learn',
  detail: (_state, { profile }) =>
    `${TECHNIQUES.filter(({ id }) => profile.progress.techniques[id]?.right).length} of ${TECHNIQUES.length} practised`,
  status: (_state, { profile }) => nextText(profile.progress),
  Content: Learn,
};
