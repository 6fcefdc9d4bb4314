"""The page with the QR code that lets a phone in."""

import segno
from flask import Blueprint, render_template

from printables.web.guard import sharing

routes = Blueprint("sharing", __name__)


@routes.get("/share")
def codes() -> str:
    shared = sharing()
    links = shared.phone_links if shared else []
    return render_template(
        "share.html", codes={link: segno.make(link).svg_data_uri(scale=7) for link in links}
    )
