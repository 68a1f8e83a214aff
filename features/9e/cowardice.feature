Feature: Cowardice
  Source: Overview > Cowardice

  Most minor archetypes and a few major ones have a Cowardice number, which is listed with the archetype.

  Rule: A foe loses heart below its Cowardice
    Above that number it expects to win. Below it, it is shaken, and might give up or bargain if someone asks. The text
    skips the case where the two are equal. Nothing has yet dropped below, so we count that as not shaken.

    @clause:cowardice.shaken
    Scenario: Hit points below Cowardice shake the target
      Given the Cowardice is given
      And the hit points left are less than the Cowardice
      Then the target is shaken

    @clause:cowardice.steady
    Scenario: Until then, it expects to win
      Given the Cowardice is given
      But "cowardice.shaken" does not apply
      Then the target is not shaken
      And the verdict says: its nerve holds

    @clause:cowardice.level @for:damage @reading
    Scenario: Hit points equal to Cowardice are not yet below it
      Given the hit points left are equal to the Cowardice
      Then note: One more point of damage will shake it.

    @clause:cowardice.surrender @for:damage
    Scenario: A shaken foe may talk
      Given "cowardice.shaken" applies
      But the target is not out of the fight
      Then the DM decides: Whether it does. Surrender is never automatic.
      And the verdict says: shaken, so it may surrender or bargain if asked

    Scenario Outline: A bandit with 14 hit points and Cowardice 8
      Given a non-player character with 14 hit points
      And the Cowardice is 8
      And the damage rolled is <rolled>
      When I work out the damage
      Then the target is <state>
      And "cowardice.surrender" <call>

      Examples:
        | rolled | state      | call             |
        | 5      | not shaken | does not apply   |
        | 6      | not shaken | does not apply   |
        | 7      | shaken     | is the DM's call |
        | 14     | shaken     | does not apply   |

    Scenario Outline: On the brink
      Given a non-player character with <left> hit points
      And the Cowardice is 8
      When I work out the damage
      Then "cowardice.level" <warning>

      Examples:
        | left | warning        |
        | 9    | does not apply |
        | 8    | applies        |

    Scenario: A foe whose Cowardice nobody has looked up
      Given a non-player character with 14 hit points
      And the damage rolled is 7
      When I work out the damage
      Then whether it is shaken is not settled

  Rule: Some foes have no Cowardice
    The DM says who is too zealous or too mindless for it.

    @clause:cowardice.none
    Scenario: With no Cowardice, a foe fights to the death
      Given the target is too zealous or mindless for Cowardice
      Then the target is not shaken
      And the verdict says: it will never surrender or bargain

    Scenario: A zombie on its last legs
      Given a non-player character with 14 hit points
      And the target is too zealous or mindless for Cowardice
      And the damage rolled is 13
      When I work out the damage
      Then the target is not shaken
