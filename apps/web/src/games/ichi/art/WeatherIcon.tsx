import type { Weather } from '@monster-trainer/engine/ichi';
import { Glyph } from './Glyph.tsx';

export const WeatherIcon = ({ weather }: { weather: Weather }) => <Glyph name={`weather:${weather}`} />;
