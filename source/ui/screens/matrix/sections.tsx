// The parts of the panel beside the matrix.

import { Box, Text } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { capitalised, grouped, range } from '../../../logic/common.js';
import { describeLines, lineAt, lineCount, lineName, pathOf, placeOf } from '../../../logic/matrix/lines.js';
import { describeChance, matrixOdds } from '../../../logic/matrix/odds.js';
import { decidedCount, readsOf, type WalkStep } from '../../../logic/matrix/walk.js';
import type { MatrixState } from '../../../state/matrix/letters.js';
import { Clickable, Facts, MoreNote, pickClick, useTheme, windowOf } from '../../components/index.js';
import { letterInk } from './lit-letters.js';

interface SectionProps {
  readonly state: MatrixState;
  /** It keeps this height, with its title, so that nothing moves as it fills. */
  readonly rows: number;
}

function Section({ title, rows, children }: { title: string; rows?: number; children: ReactNode }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} height={rows}>
      <Text {...useTheme().strong}>{title}</Text>
      {children}
    </Box>
  );
}

function decidedLines({ matrix, size, watch }: MatrixState): number {
  return watch ? decidedCount(matrix, watch) : lineCount(size);
}

export function Odds({ size }: { readonly size: number }): ReactElement {
  const facts = Object.entries(matrixOdds(size)).map(([kind, chance]) => [`  some ${kind}`, describeChance(chance)]);
  return (
    <Section title="Odds at this size">
      <Facts facts={Object.fromEntries(facts)} />
    </Section>
  );
}

/** The exercise's sentences, as far as they are known. One that names a line takes a click, which lights the line. */
export function Findings({ state, rows }: SectionProps): ReactElement {
  const theme = useTheme();
  const { size, lines, lineIndex, watch } = state;
  const decided = decidedLines(state);
  const sentences = useMemo(() => {
    const found = lines.filter((line) => placeOf(line, size) < decided);
    return describeLines(found, decided < lineCount(size) ? lineAt(decided, size) : undefined);
  }, [lines, size, decided]);
  const picked = lineIndex === undefined || watch ? -1 : sentences.findIndex(({ line }) => line === lines[lineIndex]);
  const shown = windowOf(
    watch ? sentences.length : picked,
    sentences.length,
    rows - 1 - Number(sentences.length >= rows),
  );
  const title = watch ? `Found so far (line ${grouped(watch.line + 1)} of ${grouped(lineCount(size))})` : 'Found';
  return (
    <Section title={title} rows={rows}>
      {shown.map((index) => {
        const { text, line } = sentences[index];
        const [role, sign] =
          index === picked ? (['selected', '▸'] as const) : line ? (['good', '✓'] as const) : (['faint', ' '] as const);
        return (
          <Clickable key={index} action={line && pickClick(lines.indexOf(line), 'finding')}>
            <Text {...theme[role]}>{`${sign} ${text}`}</Text>
          </Clickable>
        );
      })}
      {shown.length < sentences.length && <MoreNote shown={shown} length={sentences.length} />}
    </Section>
  );
}

/** Every line that is decided: where it lies in the string, and the letters that the search had to read. */
export function LineList({ state, rows }: SectionProps): ReactElement {
  const theme = useTheme();
  const { matrix, size } = state;
  return (
    <Section title="Line              start step  letters read" rows={rows}>
      {range(decidedLines(state)).map((place) => {
        const line = lineAt(place, size);
        const { start, stride } = pathOf(line.kind, line.index, size);
        const letters = readsOf(matrix, line).map((index) => matrix[index]);
        const path = lineName(line).padEnd(18) + String(start).padStart(5) + String(stride).padStart(5);
        const style = theme[new Set(letters).size === 1 ? 'good' : 'faint'];
        return <Text key={place} {...style} wrap="truncate">{`${path}  ${letters.join('')}`}</Text>;
      })}
    </Section>
  );
}

/** How one line is found in the string: where it starts, its stride, and each letter that is read. */
export function SearchWork({ state: { matrix, size }, step, rows }: SectionProps & { step: WalkStep }): ReactElement {
  const theme = useTheme();
  const line = lineAt(step.line, size);
  const { start, stride } = pathOf(line.kind, line.index, size);
  const formula = { row: '', column: 'N = ', diagonal: line.index === 1 ? 'N + 1 = ' : 'N - 1 = ' }[line.kind];
  const reads = readsOf(matrix, line).slice(0, step.read + 1);
  const shown = reads.slice(reads.length > rows - 2 ? 3 - rows : 0);
  return (
    <Section title={capitalised(lineName(line))} rows={rows}>
      <Text {...theme.faint} wrap="truncate">{`Start at ${start}. Step by ${formula}${stride}.`}</Text>
      {shown.length < reads.length && <Text {...theme.faint}>{`↑ ${grouped(reads.length - shown.length)} more`}</Text>}
      {shown.map((index, at) => {
        const ground = at === shown.length - 1 ? 'selected' : 'panel';
        const same = ground === 'selected' && reads.length === size ? 'all the same' : 'the same';
        const verdict =
          matrix[index] !== matrix[start] ? 'differs: stop' : index === start && size > 1 ? 'the first' : same;
        return (
          <Box key={at} backgroundColor={theme[ground].backgroundColor}>
            <Text {...theme.on(ground, 'text')}>{`charAt(${index})`.padEnd(`charAt(${matrix.length})  `.length)}</Text>
            <Text {...theme.on(ground, letterInk(matrix[index]))}>{matrix[index]}</Text>
            <Text {...theme.on(ground, 'faint')}>{`   ${verdict}`}</Text>
          </Box>
        );
      })}
    </Section>
  );
}
