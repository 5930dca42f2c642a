import jsQR from "jsqr";
import { until } from "../../../server/test/support/wait.ts";

/** The link in the QR code on the page, read from a screenshot as a camera would. */
export const scan = ({ page }) =>
  until(async () => {
    const picture = await page.locator(".qr").screenshot();
    const { data, width, height } = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(300, 300).getContext("2d");
        context.drawImage(image, 0, 0, 300, 300);
        return { data: [...context.getImageData(0, 0, 300, 300).data], width: 300, height: 300 };
      },
      [...picture],
    );
    return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
  }, "a QR code");
