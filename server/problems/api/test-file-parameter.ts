import { z } from 'zod';
import { TEST_FILES } from '../catalog/problem.ts';

export const testFileParameter = z.object({ file: z.enum(TEST_FILES) });
