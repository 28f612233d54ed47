import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { NO_PRACTICE, type Progress, timeText } from '../../../logic/profile/index.js';
import { COURSE, isConcept, LESSON_IDS, lessonName } from '../../../logic/sudoku/learn/course.js';
import { parseTechnique, TECHNIQUES } from '../../../logic/sudoku/techniques/table.js';
import { listOf } from '../../../logic/words.js';
import { isLearnt, type LearnState, MIXED_INDEX, nextInCourse, RIGHT_TO_GO_ON } from '../../../state/learn/learn.js';
import { mixedTechniques } from '../../../state/learn/practice.js';
import type { ContentProps, View } from '../../components/index.js';
import { Facts, MoreNote, Paragraph, pickClick, Row, useTheme, windowOf } from '../../components/index.js';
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

function TechniqueList({ state, context, space }: ContentProps<LearnState>): ReactElement {
  const theme = useTheme();
  const shown = windowOf(LINES.indexOf(state.index), LINES.length, space.rows - 1);
  return (
    <Box width={LIST_COLUMNS} flexDirection="column" flexShrink={0}>
      {shown.map((at) => {
        const line = LINES[at];
        if (typeof line === 'string') return <Text key={line} {...theme.accent}>{` ${line}`}</Text>;

        return (
          <Row
            key={line}
            label={line < MIXED_INDEX ? lessonName(LESSON_IDS[line]) : 'Mixed practice'}
            detail={progressText(context.profile.progress, line)}
            isSelected={line === state.index}
            action={pickClick(line)}
          />
        );
      })}
      <MoreNote shown={shown} length={LINES.length} />
    </Box>
  );
}

function MixedPreview({ progress }: { readonly progress: Progress }): ReactElement {
  const names = mixedTechniques(progress).map((id) => parseTechnique(id).name);
  const from = names.length > 6 ? `the ${names.length} techniques that you have met` : listOf(names);
  return (
    <Paragraph
      text={`It draws from ${from}. Those that you miss, or stall at in games, come up more often.`}
      isCentred
    />
  );
}

function Learn(props: ContentProps<LearnState>): ReactElement {
  const theme = useTheme();
  const { state, context, space } = props;
  const lesson = LESSON_IDS[state.index];
  const practice = context.profile.progress.techniques[lesson] ?? NO_PRACTICE;
  const rows = Math.min(space.rows - (space.rows > 17 ? 1 : 0), LINES.length + 1);
  const columns = Math.min(space.columns - LIST_COLUMNS - 4, 70);
  const facts = {
    'Right without help': `${practice.right} of ${practice.tries}`,
    'Time a try': timeText(practice.tries ? practice.time / practice.tries : null),
  };
  return (
    <Box columnGap={2} height={rows} marginTop={space.rows > 17 ? 1 : 0}>
      <TechniqueList {...props} space={{ ...space, rows }} />
      <Box width={columns} flexDirection="column" alignItems="center" justifyContent="center" rowGap={1}>
        {lesson ? (
          <>
            <Text {...theme.strong}>{lessonName(lesson)}</Text>
            <StepPreview lesson={lesson} space={{ columns, rows: rows - 5 }} />
            <Box width={31} height={2} flexDirection="column">
              {!isConcept(lesson) && <Facts facts={facts} />}
            </Box>
          </>
        ) : (
          <MixedPreview progress={context.profile.progress} />
        )}
      </Box>
    </Box>
  );
}

export const learnView: View<LearnState> = {
  title: 'Learn',
  detail: (_state, { profile }) =>
    `${TECHNIQUES.filter(({ id }) => profile.progress.techniques[id]?.right).length} of ${TECHNIQUES.length} practised`,
  status: (_state, { profile }) => ({ text: nextText(profile.progress), tone: 'plain' }),
  Content: Learn,
};
