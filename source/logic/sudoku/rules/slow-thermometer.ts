import { along, type ClueKind, disc, line } from './parts.js';

export const slowThermometer: ClueKind = {
  id: 'slow-thermo',
  name: 'slow thermometer',
  brief: 'never falls from the bulb',
  sentence: () => 'Along a blue thermometer, digits never fall from the bulb: they rise, or stay the same.',
  shape: 'path',
  field: 'slowthermometer',
  picture: 'Slow Thermometer',
  demands: ({ cells }) => [along(cells, 'digits never fall from the bulb', (digit, next) => digit <= next)],
  draw: ({ points }) => [line(points, '#90b8e8', 'u'), disc(points[0], 0.8, '#90b8e8')],
};
