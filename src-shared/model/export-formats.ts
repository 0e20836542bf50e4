/** By the extension of its files. */
export const FORMAT_NAMES = { md: 'Markdown', html: 'HTML', pdf: 'PDF', csv: 'CSV', json: 'JSON' };
export type ExportFormat = keyof typeof FORMAT_NAMES;
export const EXPORT_FORMATS = Object.keys(FORMAT_NAMES) as ExportFormat[];
