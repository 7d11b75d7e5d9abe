"""Putting a player in the month without playing every link."""

from sqlalchemy import update

from mnemosaic.models.honours import MonthScore


def earn(person, links, points):
    """One real link, whose totals are then raised."""
    site = person.site
    before = {score.player_id for score in site.rows(MonthScore)}
    person.opens_chain(visibility="private")
    totals = {"links": links, "points": points, "eighth_link_at": site.now if links >= 8 else None}
    totals["average"] = points / links if links >= 8 else None
    site.change(update(MonthScore).where(MonthScore.player_id.not_in(before)).values(totals))
    return person


def totals(site):
    return [(score.links, score.points) for score in site.rows(MonthScore)]
