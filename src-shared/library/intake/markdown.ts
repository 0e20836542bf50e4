// Stat blocks are Markdown, so another tool's plain text is escaped on its way in.

export const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|#~&]/g, '\\$&');

/** "**Speed** 30 ft.", or nothing if there is no value. */
export const labelled = (label: string, value: string): string => value && `**${escaped(label)}** ${escaped(value)}`;

export const paragraphs = (parts: readonly (string | undefined | false)[]): string =>
  parts.filter(Boolean).join('\n\n');
