Feature: Blessings
  Source: House rules

  Rule: A blessing
    The shipped book has since gained these words for a spell. They keep the meaning that they have here.

    @clause:blessing
    Scenario: A blessing steadies the hand
      Given the attacker is blessed
      Then +2 to hit

    Scenario: A blessed swing
      Given a melee attack and the attacker is blessed
      When I attack
      Then the attack modifier is +2
