import { type Command, InvalidArgumentError } from 'commander';
import { rowsOption, symbolOption } from './choices.ts';
import { integerBetween, jsonOption, setting } from './options.ts';
import { languageOption } from './problem-argument.ts';
import type { SubmitFlags } from './send-solution.ts';

/** The address of any page of the site will do. */
function parseOrigin(address: string): string {
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new InvalidArgumentError('It must start with http:// or https://, as in http://192.168.1.10:3000.');
}

export function registerSubmit(program: Command): void {
  program
    .command('submit')
    .description('submit a solution to a site, and follow its verdict')
    .argument('<problem>', "the problem's slug")
    .argument('<file>', 'a .js, .ts, .py, .cpp or .c file')
    .addOption(setting('--server <url>', "the site's address").argParser(parseOrigin).makeOptionMandatory())
    .addOption(setting('--token <token>', 'an API token; the variable keeps it out of the list of processes'))
    .addOption(
      setting('--retry-seconds <n>', 'how long to keep trying while the site is busy or restarting')
        .argParser(integerBetween(0, 86_400))
        .default(60),
    )
    .option('--no-wait', "print the submission's address and end")
    .addOption(symbolOption())
    .addOption(rowsOption())
    .addOption(jsonOption())
    .addOption(languageOption())
    .action(async (problem: string, file: string, flags: SubmitFlags) => {
      const { sendSolution } = await import('./send-solution.ts');
      await sendSolution(problem, file, flags);
    });
}
