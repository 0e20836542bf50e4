// What a link of the right form gets when it is not the present one. It stands alone, since it may fetch nothing.
import { NOTICES } from '@shared/features/views/view';

const { title, text } = NOTICES.replaced;

export const DEAD_LINK_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>
  html { height: 100%; background: radial-gradient(70% 60% at 50% 45%, #221913, #0b0604); color: #b2a596 }
  body { display: grid; place-items: center; height: 100%; margin: 0; text-align: center }
  main { max-width: 22em; padding: 1em; font: max(17px, 3.6vmin) / 1.35 system-ui, sans-serif }
  h1 { margin: 0; color: #efe7db; font: 600 1.6em / 1.15 Georgia, serif }
</style>
<main><div role="status"><h1>${title}</h1><p>${text}</p></div></main>
</html>`;
