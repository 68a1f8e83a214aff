Feature: Grappling and shoving
  Source: Rules Glossary > Unarmed Strike

  Rule: Grappling
    Source: Rules Glossary > Grappling
    Also called: grapple DC, grapple save
    In brief: DC 8 + Strength modifier + Proficiency Bonus; target's Strength or Dexterity save. Free hand; at most one
      size larger. Escape: action, Athletics or Acrobatics, same DC. Dragging costs double.

    A grapple is one use of an Unarmed Strike, so it can be one of your attacks or an Opportunity Attack. You need a
    free hand, and a target within 5 feet that is at most one size larger.

    - Starting: you roll nothing. The target makes its choice of a Strength or Dexterity save, against DC 8 + your
      Strength modifier + your Proficiency Bonus. If it fails, it is Grappled: Speed 0, and Disadvantage to attack
      anyone but you.
    - Escaping: it spends an action on an Athletics or Acrobatics check against that DC, or a monster's listed escape
      DC.
    - Dragging: each foot costs you one more, unless it is Tiny or at least two sizes smaller.
    - Ending: you can let go at any time, with no action. It also ends if you are Incapacitated, or the two of you are
      further apart than the grapple's range.

    Each hand, or a monster's tentacle or jaws, holds one creature, and cannot be used on another until it lets go.

    Scenario: Does a grapple take my whole action?
      Answer: No. A grapple is one Unarmed Strike, so with Extra Attack you can grapple and still attack.

      Given the character has Extra Attack
      And the turn includes a grapple and an attack
      When I take a turn
      Then it is allowed

    Scenario: Is a grapple a contested roll?
      Answer: No. The target of a grapple makes a Strength or Dexterity save, against 8 + your Strength modifier + your
        Proficiency Bonus.

      Given the Strength modifier is 4
      And the proficiency bonus is 3
      When I grapple
      Then the DC is 15
      And the verdict includes "a Strength or Dexterity save"

    Scenario Outline: Can a paralyzed creature resist a grapple?
      Answer: No. A Paralyzed creature automatically fails its save against a grapple, as does one that is Stunned,
        Petrified or Unconscious.

      Given the target is <condition>
      When I grapple
      Then the verdict includes "fails automatically"

      Examples:
        | condition   |
        | paralyzed   |
        | stunned     |
        | petrified   |
        | unconscious |

    Scenario: Can I grapple two creatures at once?
      Answer: Yes. Each hand can hold one creature, and each grapple takes an Unarmed Strike of its own.

      Given the character is grappling
      And the attacker has a free hand
      When I grapple
      Then it is allowed

    Scenario: Does a grapple or a shove need an attack roll?
      Answer: No. A grapple or a shove has no attack roll. The target makes a Strength or Dexterity save instead.

      When I grapple
      Then "grapple.how" says "no attack roll"

    Scenario: Can the target choose how to resist a grapple or a shove?
      Answer: Yes. The target of a grapple or a shove chooses whether to make a Strength save or a Dexterity save.

      When I grapple
      Then the verdict includes "the target picks a Strength or Dexterity save"

    Scenario: Can I use Acrobatics to start a grapple?
      Answer: No. You make no check to start a grapple. The target saves against 8 + your Strength modifier + your
        Proficiency Bonus.

      When I grapple
      Then the verdict includes "against 8 + the attacker's Strength modifier + Proficiency Bonus"

    Scenario: Does a grapple end if we are pushed apart?
      Answer: Yes. A grapple ends once the two of you are further apart than its range.

      Given the character is grappled
      When I ask when it ends
      Then the verdict includes "no longer in reach"

    Scenario: Does a tied contest start a grapple?
      Answer: No. A grapple is not a contest: the target makes a save, and avoids the grapple if its total equals or
        beats the DC.

      Given a Strength save and a DC of 13
      And the roll is 13
      When I make a saving throw
      Then the roll succeeds

    Scenario: Does a grapple automatically succeed against an incapacitated creature?
      Answer: No. A creature that is only Incapacitated still saves against a grapple. It fails automatically if it is
      Paralyzed, Petrified, Stunned or Unconscious.

      Given the target is incapacitated
      When I grapple
      Then the verdict includes "a Strength or Dexterity save"
      And "grapple.no-save" does not apply

    Scenario: Does dragging a grappled creature slow me down?
      Answer: Yes. Each foot that you drag a Grappled creature costs one more, unless it is Tiny or at least two sizes
      smaller than you.

      Given the character is grappling
      And the usual speed is 30
      When I move
      Then the farthest it can go is 15

  Rule: Shoving
    Source: Rules Glossary > Unarmed Strike
    Also called: shove DC
    In brief: Unarmed Strike: the target's Strength or Dexterity save against 8 + Strength modifier + Proficiency Bonus,
      or it is Prone or pushed 5 feet. At most one size larger.

    A shove knocks a creature Prone or pushes it 5 feet away, as you choose. It is one use of an Unarmed Strike, so it
    can be one of your attacks or an Opportunity Attack.

    - The target must be within 5 feet, and at most one size larger than you. You need no free hand.
    - It resists with its choice of a Strength or Dexterity save, against DC 8 + your Strength modifier + your
      Proficiency Bonus.
    - You roll nothing, and deal no damage. Athletics plays no part.
    - A creature that is pushed provokes no Opportunity Attack.
    - A weapon's Push mastery is no shove: a hit moves a Large or smaller creature up to 10 feet, with no save.

  @entry:grappling,shoving
  Rule: The target saves against a fixed DC
    The attacker rolls nothing, so nothing that hinders its attack rolls or checks changes the DC.

    @clause:grapple.dc @for:grapple,shove
    Scenario: The DC is 8 + the Strength modifier + the Proficiency Bonus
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
    Scenario: A target that is Paralyzed, Petrified, Stunned or Unconscious fails either save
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

  @entry:grappling,grappled
  Rule: Dragging someone costs extra movement
    Source: Rules Glossary > Grappled

    @clause:grapple.drag @replaces @for:retreat,turn
    Scenario: Dragging a Grappled creature costs extra movement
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

    Scenario: Can I drag a creature that I have grappled?
      Answer: Yes. You can drag a creature that you have Grappled. Each foot costs one more, unless it is Tiny or at
        least two sizes smaller than you.

      Given the character is grappling
      When I retreat
      Then it is allowed
      And "grapple.drag" says "Each foot costs one more, unless the one held is Tiny or at least two sizes smaller"
