// Light or dark: the device decides, until the reader does.
{
  const page = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (page.dataset.scheme ? page.dataset.scheme === "dark" : device.matches);
  const chosen = memory.get("scheme");
  if (chosen === "dark" || chosen === "light") page.dataset.scheme = chosen;

  each("button.scheme", (button) => {
    const show = () => button.setAttribute("aria-pressed", isDark());
    button.addEventListener("click", () => {
      page.dataset.scheme = isDark() ? "light" : "dark";
      memory.set("scheme", isDark() === device.matches ? null : page.dataset.scheme);
      show();
    });
    device.addEventListener("change", show);
    show();
  });
}
