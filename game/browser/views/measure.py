"""Reading the layout back from the stylesheet, which alone decides it."""

from pyscript import window

from game.app.view.layout import Box, Layout
from game.browser.platform.dom import PAGE, Node


def measure() -> Layout:
    lanes = tuple(_box(lane) for lane in PAGE.find_all(".columns [data-slot]"))
    style = window.getComputedStyle(PAGE.find(".cards .card-model").element)

    def number(name: str) -> float:
        return float(style.getPropertyValue(name).removesuffix("px"))

    width, index_width = lanes[0].width, number("font-size")
    return Layout(
        lanes=lanes,
        card_height=number("--card-shape") * width,
        stock=_box(PAGE.find('[data-slot="stock"]')),
        done=_box(PAGE.find('[data-slot="done"]')),
        hidden_step=number("--hidden-step") * width,
        face_step=number("--face-step") * index_width,
        readable_step=number("--readable-step"),
        mirrored=PAGE.get("data-hand") == "left",
        index_step=number("--index-step") * index_width,
        short_height=number("min-height"),
    )


def _box(node: Node) -> Box:
    rect = node.element.getBoundingClientRect()
    return Box(rect.x, rect.y, rect.width, rect.height)
