export const SCHOOLS = ['creation', 'entropy', 'primal', 'spirit'] as const;
export type School = (typeof SCHOOLS)[number];
