"""Reading the layout back from the stylesheet, which alone decides it."""

from pyscript import window

from game.app.view.layout import Box, Layout
from game.browser.platform.dom import PAGE, Node


def measure() -> Layout:
    lanes = tuple(_box(lane) for lane in PAGE.find_all(".columns [data-slot]"))
    style = window.getComputedStyle(PAGE.element)
    hidden, face, readable, shape = (
        float(style.getPropertyValue(name)) * lanes[0].width
        for name in ("--hidden-step", "--face-step", "--readable-step", "--card-shape")
    )
    return Layout(
        lanes=lanes,
        card_height=shape,
        stock=_box(PAGE.find('[data-slot="stock"]')),
        done=_box(PAGE.find('[data-slot="done"]')),
        hidden_step=hidden,
        face_step=face,
        readable_step=readable,
        mirrored=PAGE.get("data-hand") == "left",
    )


def _box(node: Node) -> Box:
    rect = node.element.getBoundingClientRect()
    return Box(rect.x, rect.y, rect.width, rect.height)
