export type { Imported } from './importer.ts';
export { describeExportNotes, describeNotes, describeReport } from './notes.ts';
export { exportFromSite, importProblem } from './offline.ts';
