"""What a player does on a sheet, in a browser."""

from playwright.sync_api import expect


def part(page, name):
    return page.locator(f'[data-builder="{name}"]')


def press(page, name):
    """By the keyboard, which is never taken for half of a double tap."""
    page.get_by_role("button", name=name, exact=True).first.press("Enter")


def tap(page, name, direction, times=1):
    button = page.get_by_role("button", name=f"{name}: one {direction}")
    button.evaluate("(button, times) => { while (times--) button.click() }", times)


def count(page, name):
    return page.get_by_role("group", name=name, exact=True).locator("output")


def double_tap(page, name):
    """The second lands on the same spot, whatever has moved there."""
    button = page.get_by_role("button", name=name, exact=True).first
    button.evaluate("button => button.scrollIntoView({block: 'center'})")
    box = button.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def fill_in(page, boxes):
    """Opens the form that sends a game back, and types in it."""
    page.locator(".between > details").evaluate("details => { details.open = true }")
    for label, typed in boxes.items():
        page.locator(".send-back").get_by_label(label, exact=True).first.fill(typed)


def copied_link(page):
    expect(part(page, "link")).not_to_have_value("")
    press(page, "Copy the link")
    expect(part(page, "sent")).not_to_be_empty()
    return part(page, "link").input_value()
