Feature: Cowardice
  Source: Overview > Cowardice

  Rule: Cowardice
    Source: Overview > Cowardice
    Also called: morale, surrender, giving up, bargain, parley, coward, nerve, fight to the death, zealous, mindless
    In brief: Hit points below Cowardice: the foe may surrender or bargain if asked. With no Cowardice, it fights to the
    death.

    Once a foe's hit points fall below its Cowardice, it begins to doubt that it can win, and it may be willing to
    surrender or strike a bargain if someone asks. While they are above that number, it is fairly confident.

    - Most minor archetypes have a Cowardice number, and so do some major ones.
    - Some are too zealous or too mindless to have one. They fight until they die.

    Surrender is never automatic, and the text gives no penalty and says nothing of running away. Nor does it say what
    happens when hit points exactly equal Cowardice. We count that foe as still confident.

  @entry:cowardice
  Rule: A foe loses heart below its Cowardice
    Shaken is our word for a foe below its Cowardice. When the two are equal nothing has yet dropped below, so we count
    that as not shaken.

    @clause:cowardice.shaken
    Scenario: Hit points below Cowardice shake the target
      Given the Cowardice is given
      And the hit points left are less than the Cowardice
      Then the target is shaken

    @clause:cowardice.steady
    Scenario: A foe that is not below its Cowardice expects to win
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

    Scenario: A bandit that is only scratched
      Given a non-player character with 14 hit points
      And the Cowardice is 8
      And the damage rolled is 2
      When I work out the damage
      Then the verdict includes "its nerve holds"

    Scenario: A foe whose Cowardice nobody has looked up
      Given a non-player character with 14 hit points
      And the damage rolled is 7
      When I work out the damage
      Then whether it is shaken is not settled

    Scenario: Does a foe surrender automatically below its Cowardice?
      Answer: No. It may be willing to surrender or bargain if you ask, and the DM decides whether it does.

      Given a non-player character with 4 hit points
      And the Cowardice is 6
      When I work out the damage
      Then the verdict includes "may surrender or bargain if asked"
      And "cowardice.surrender" is the DM's call

    Scenario: Does a foe lose its nerve when its hit points equal its Cowardice?
      Answer: No, as we read it. They have to drop below that number.

      Given a non-player character with 6 hit points
      And the Cowardice is 6
      When I work out the damage
      Then the target is not shaken

  @entry:cowardice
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
      And the verdict includes "never surrender"
