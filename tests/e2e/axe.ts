import AxeBuilder from '@axe-core/playwright';

/** Axe's serious findings in that part of a page. It would otherwise also describe all that passed, which takes longest. */
export async function seriousFindings(page, part = 'html') {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).include(part);
  const { violations } = await axe.setLegacyMode(true).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`));
}
