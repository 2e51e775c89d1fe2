import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, By, until } from 'selenium-webdriver';
import { expect, onTestFinished } from 'vitest';
import { freePort, HOST } from '../../scripts/local/listen.ts';
import { ensureWebKit } from '../../scripts/webkit.ts';

const WAIT_MS = 60_000;

/** WebKit on a display of its own, until the test ends. Playwright cannot drive this build. */
export async function openWebKit() {
  const port = await freePort();
  const server = spawn('xvfb-run', ['-a', ensureWebKit(), `--host=${HOST}`, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const closed = once(server, 'close');
  onTestFinished(async () => {
    process.kill(-server.pid);
    await closed;
  });

  const url = `http://${HOST}:${port}`;
  await expect.poll(() => fetch(`${url}/status`).then(({ ok }) => ok)).toBe(true);
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().window().setRect({ width: 390, height: 900 });

  const find = (locator) => driver.wait(until.elementLocated(locator), WAIT_MS);
  const field = (label) => find(By.xpath(`//*[@id=//label[contains(., "${label}")]/@for]`));
  const control = (name) =>
    By.xpath(`(//a|//button|//label)[starts-with(normalize-space(), "${name}")]`);
  const text = () => driver.executeScript('return document.body.innerText');

  /** Clear of the bar at the foot of the screen, and after a lesson's guard against double taps. */
  async function click(locator) {
    const element = await find(locator);
    await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', element);
    await driver.wait(async () => (await element.getCssValue('pointer-events')) !== 'none');
    await element.click();
  }

  return {
    driver,
    find,
    click,
    text,
    press: (name) => click(control(name)),
    offers: async (name) => (await driver.findElements(control(name))).length > 0,
    fill: async (label, value) => (await field(label)).sendKeys(value),
    shows: (words) => expect.poll(text, { timeout: WAIT_MS }).toContain(words),
    until: (script) => driver.wait(() => driver.executeScript(`return ${script}`), WAIT_MS),
  };
}
