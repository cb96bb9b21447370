import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { findChromium, HEADLESS_SHELL, launchChromium } from '../../scripts/chromium.mjs';

export const DESKTOP = { viewport: { width: 1366, height: 850 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

/** Only ends a hang. */
export const PATIENCE = { timeout: 120_000 };

/**
 * Declares tests that share one Chromium, and are skipped without one. `declare` gets `visit(address, options)`,
 * which gives a page in a fresh profile. Its test fails on any console error, and on a request for anything else.
 */
export function inChromium(title, declare) {
  describe.skipIf(findChromium(HEADLESS_SHELL) === undefined)(title, () => {
    const running = {};
    beforeAll(async () => {
      running.browser = await launchChromium(HEADLESS_SHELL);
    });
    afterAll(() => running.browser?.close());
    declare((address, options) => visit(running.browser, address, options));
  });
}

async function visit(browser, address, { before, ...options } = DESKTOP) {
  const context = await browser.newContext(options);
  const faults = [];
  const isOwn = (url) => /^(blob|data):/.test(url) || url.split('#')[0] === address.split('#')[0];
  context.setDefaultTimeout(PATIENCE.timeout);
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  await context.route(
    (url) => !isOwn(url.href),
    (route) => {
      faults.push(`a request for ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await before?.(context);
  const page = await context.newPage();
  await page.goto(address);
  return page;
}
