import type { Option } from 'commander';
import { checkChoices, type Choices, type Notation } from '../judge/index.ts';
import type { Locale } from '../server/platform/i18n/locales.ts';
import { usageError } from './locale.ts';
import { setting } from './options.ts';

export function symbolOption(): Option {
  return setting(
    '--symbol <symbol=own>',
    'your own character for a symbol of the input, as in wall=#; repeatable',
  ).argParser((choice, earlier: string[] | undefined) => [...(earlier ?? []), choice]);
}

export function rowsOption(): Option {
  return setting('--rows <form>', 'how a function takes the rows of a map').choices(['strings', 'arrays']);
}

/** A symbol may be hard to type, so its name in any language will do. */
function symbolNamed(name: string, notation: Notation | undefined): string {
  const isNamed = (names: object): boolean =>
    Object.values(names).some((own) => own.toLowerCase() === name.toLowerCase());
  return notation?.symbols.find(({ names }) => isNamed(names))?.symbol ?? name;
}

/** Reads `--symbol` and `--rows`. */
export async function readChoices(
  notation: Notation | undefined,
  { symbol: pairs = [], rows }: { symbol?: string[]; rows?: Choices['rows'] },
  locale: Locale,
): Promise<Choices | undefined> {
  const symbols = pairs.map((pair) => {
    const [, name = '', own = ''] = /^(.[^=]*)=?(.*)$/su.exec(pair) ?? [];
    return [symbolNamed(name, notation), own];
  });
  const checked = checkChoices(notation, { symbols: Object.fromEntries(symbols), rows });
  if (!('fault' in checked)) return checked.choices;
  const offered = notation?.symbols.map(({ symbol }) => `"${symbol}"`).join(', ') || '—';
  const { fault } = checked;
  if (fault.kind === 'rows-not-offered') throw await usageError(locale, 'choices.rows-not-offered');
  if (fault.kind === 'clash') throw await usageError(locale, 'choices.clash', fault);
  if (fault.kind === 'not-one-character') throw await usageError(locale, 'cli.not-one-character', fault);
  throw await usageError(locale, 'cli.unknown-symbol', { symbol: fault.symbol, offered });
}
