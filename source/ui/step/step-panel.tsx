import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { sum, wrapText } from '../../logic/common.js';
import type { Size } from '../../logic/sudoku/grid/size.js';
import { LESSONS } from '../../logic/sudoku/learn/lessons.js';
import { isAmong, passagesOf, techniqueOf, type WorkedStep } from '../../logic/sudoku/techniques/index.js';
import { type ShownStep, showStep } from '../../state/core/shown-step.js';
import type { ButtonKeys, Ink, InSpace, PanelLine, PassageItem, PassagesProps, Theme } from '../components/index.js';
import { Buttons, Lines, Passages, useTheme } from '../components/index.js';
import { marksOf, stepFigures } from './step-marks.js';

/** The key to a whole proof's marks, in words. It stays still while a chain is walked. */
function stepLegend(step: WorkedStep, columns: number, { hasColour }: Theme): PanelLine[] {
  const shown = showStep(step, 'proof');
  const marks = marksOf(shown).flatMap(({ mark, candidates }, index, all) => {
    const covering = step.links.length > 0 ? [] : all.slice(index + 1).flatMap((later) => later.candidates);
    return candidates.some((each) => !isAmong(covering, each)) ? mark : [];
  });
  const links = stepFigures(shown, 9).flatMap((figure) =>
    figure.shape === 'line' && figure.width < 0.1 ? figure : [],
  );
  const entries: PanelLine[] = [
    ...marks.map(
      ({ role, sign, name }): PanelLine => [hasColour ? [` ${name} `, role] : [`${sign} marks ${name}`, 'faint']],
    ),
    ...[false, true].flatMap((isDashed): PanelLine[] => {
      const colour = links.find((each) => !!each.isDashed === isDashed)?.colour;
      return colour ? [[[isDashed ? 'dotted: weak link' : 'solid: strong link', colour as Ink]]] : [];
    }),
  ];
  const lines: PanelLine[] = [];
  for (const entry of entries) {
    const joined = [...(lines.at(-1) ?? []), [' '] as const, ...entry];
    if (lines.length > 0 && hasColour && sum(joined.map(([text]) => text.length)) <= columns)
      lines[lines.length - 1] = joined;
    else lines.push(entry);
  }
  return lines;
}

interface ProofPanelProps extends PassagesProps {
  readonly title: string;
  /** The step whose marks are on the board. */
  readonly marked?: WorkedStep;
  readonly keys: ButtonKeys;
  /** The key of the button to press. */
  readonly lit?: string;
}

/** A title, some passages, the key to the board and a row of buttons. */
export function ProofPanel({ title, marked, space, keys, lit, ...passages }: ProofPanelProps): ReactElement {
  const theme = useTheme();
  const { columns } = space;
  const heading = wrapText(title, columns);
  const legend = marked ? stepLegend(marked, columns, theme) : [];
  const gap = space.rows > 20 || legend.length === 0 ? 1 : 0;
  const rows = space.rows - heading.length - legend.length - 1 - gap * (legend.length > 0 ? 3 : 2);
  return (
    <Box flexDirection="column" flexGrow={1} rowGap={gap}>
      <Text {...theme.accent}>{heading.join('\n')}</Text>
      <Passages {...passages} space={{ columns, rows }} />
      {legend.length > 0 && <Lines lines={legend} columns={columns} />}
      <Buttons keys={keys} lit={[lit]} columns={columns} />
    </Box>
  );
}

/** A step's name and as much more as its stage gives away. */
export function StepPanel({
  shown,
  size,
  space,
  keys,
}: InSpace<{ shown: ShownStep; size: Size; keys: ButtonKeys }>): ReactElement {
  const { step, stage, passage } = shown;
  const width = String(step.links.length).length;
  const technique = techniqueOf(step.technique);
  const items: PassageItem[] =
    stage === 'proof'
      ? passagesOf(size, step).map(({ part, text, link, reason }) => ({
          text,
          detail: reason,
          label: link ? String(link).padStart(width) : undefined,
          role: part === 'conclusion' ? 'strong' : 'text',
        }))
      : [
          ...(stage === 'where' ? [{ text: step.pointer.text, role: 'strong' } as const] : []),
          { text: technique ? LESSONS[technique.id].what : 'Press H to see more.', role: 'faint' },
        ];
  const isProof = stage === 'proof';
  return (
    <ProofPanel
      {...{ items, space, keys }}
      lit={Object.values(keys)[0]}
      title={step.title}
      marked={isProof ? step : undefined}
      index={passage}
      isMarked={isProof && passage > 0}
    />
  );
}
