"""The lab: any hand's odds, any rules' chart, and bankroll simulations."""
