Feature: Grappling and shoving
  Source: Rules Glossary > Unarmed Strike

  Rule: The target saves against a fixed DC
    A grapple or a shove is one use of an Unarmed Strike, so it can be an Opportunity Attack. The attacker rolls nothing.

    @clause:grapple.dc @for:grapple,shove
    Scenario: The DC of a grapple or a shove
      Then the DC is 8 plus the Strength modifier plus the proficiency bonus

    @clause:grapple.how @replaces @for:grapple
    Scenario: A grapple calls for a save
      Then the verdict says: the target picks a Strength or Dexterity save, against 8 + the attacker's Strength modifier + Proficiency Bonus. A failure leaves it Grappled
      And note: It is an Unarmed Strike with no attack roll. Ask "save" for what changes the target's roll.

    @clause:shove.how @replaces @for:shove
    Scenario: A shove calls for a save
      Then the verdict says: the target picks a Strength or Dexterity save, against 8 + the attacker's Strength modifier + Proficiency Bonus. A failure knocks it Prone or pushes it 5 feet
      And note: It is an Unarmed Strike with no attack roll. Ask "save" for what changes the target's roll.

    @clause:grapple.no-save @for:grapple,shove
    Scenario: Some targets fail either save
      Given the target is paralyzed, petrified, stunned or unconscious
      Then the verdict says: this target fails automatically

    @clause:escape.how @replaces @for:escape
    Scenario: An escape is a check against the same DC
      Source: Rules Glossary > Grappling
      Then the verdict says: it takes an action, and Athletics or Acrobatics against the grapple's DC

    Scenario Outline: Strength +3, with a Proficiency Bonus of +2
      Given the Strength modifier is 3 and the proficiency bonus is 2
      When I <deed>
      Then the DC is 13
      And the verdict includes "<words>"
      And "grapple.no-save" does not apply

      Examples:
        | deed    | words              |
        | grapple | leaves it Grappled |
        | shove   | knocks it Prone    |

    Scenario Outline: A target that cannot resist
      Given the target is <condition>
      When I grapple
      Then the verdict includes "fails automatically"

      Examples:
        | condition   |
        | paralyzed   |
        | petrified   |
        | stunned     |
        | unconscious |

    Scenario: Breaking free
      Given a DC of 13 and the roll is 13
      When I try to escape
      Then the roll succeeds
      And the verdict includes "the grapple's DC"

  Rule: Dragging someone costs extra movement
    Source: Rules Glossary > Grappled

    @clause:grapple.drag @replaces @for:retreat,turn
    Scenario: Dragging a Grappled creature
      Given the character is grappling
      Then note: Each foot costs one more, unless the one held is Tiny or at least two sizes smaller.

    Scenario Outline: Hauling a prisoner away
      Given the character <is> grappling
      When I retreat
      Then "grapple.drag" <result>

      Examples:
        | is     | result                |
        | is     | says "costs one more" |
        | is not | does not apply        |
