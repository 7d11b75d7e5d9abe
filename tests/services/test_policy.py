from mnemosaic.services import policy
from mnemosaic.services.transaction import transaction


def test_a_process_takes_up_a_change_at_its_next_refresh_and_not_before(site):
    with site.app.app_context():
        transaction(policy.change)(site_name="Class 4B")
        assert policy.current() == policy.Policy()
        policy.refresh()
        assert policy.current() == policy.Policy(site_name="Class 4B")


def test_a_change_leaves_the_other_choices_alone(site):
    site.chooses(site_name="Class 4B")
    site.chooses(has_gallery=False)
    with site.app.app_context():
        policy.forget()
        assert policy.current() == policy.Policy(site_name="Class 4B", has_gallery=False)
