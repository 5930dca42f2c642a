import jsQR from "jsqr";
import { until } from "./wait.ts";

const SIDE = 300;

/** The link in the QR code on the page, read from a screenshot as a camera would. */
export const scan = ({ page }) =>
  until(async () => {
    const picture = await page.locator(".qr").screenshot();
    // As text, because Playwright passes an array one number at a time.
    const pixels = await page.evaluate(
      async ([png, side]) => {
        const bytes = Uint8Array.from(atob(png), (each) => each.charCodeAt(0));
        const context = new OffscreenCanvas(side, side).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, side, side);
        return context.getImageData(0, 0, side, side).data.join();
      },
      [picture.toString("base64"), SIDE],
    );
    return jsQR(Uint8ClampedArray.from(JSON.parse(`[${pixels}]`)), SIDE, SIDE)?.data;
  }, "a QR code");
