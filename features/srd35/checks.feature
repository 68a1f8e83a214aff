@for:skill
Feature: Skill checks and ability checks
  Source: Conditions

  Rule: Skill Checks
    Source: Conditions; Basics > The Abilities
    Also called: skill check, skills, ability check, ability checks, checks, Spot, Listen, Search

    This book has what conditions do to a check. It lacks the skills' own descriptions, and their DCs.

    - Fear and being sickened each cost 2 on every check. Each negative level costs 1.
    - Climb, Jump and Swim use Strength.
    - Balance, Escape Artist, Hide, Move Silently, Open Lock, Ride, Sleight of Hand, Tumble and Use Rope use Dexterity.
    - A penalty to a score costs half as much on the checks that use it.
    - The blinded fail Spot, and the deafened fail Listen.
    - Armor's check penalty is worked out by itself, and is not in these figures.

    The text makes a natural 1 or 20 automatic on attack rolls and saves, and says no such thing of checks.

    @clause:check.total @for:skill,stabilize,concentration
    Scenario: The modifiers are added to the check
      Then the roller's total is the roll plus the modifier

    @clause:check.made @for:skill,stabilize
    Scenario: A check that meets the DC succeeds
      Given the roller's total is at least the DC
      Then the roll succeeds

    @clause:check.missed @for:skill,stabilize
    Scenario: A check below the DC fails
      Given the roller's total is less than the DC
      Then the roll fails

    @clause:check.strength-skills
    Scenario: Three skills use Strength
      Given a Climb check, a Jump check or a Swim check
      Then the skill uses Strength

    @clause:check.agile-skills
    Scenario: The skills of the nimble body use Dexterity
      Given a Balance check, an Escape Artist check, a Hide check, a Move Silently check, a Ride check or a Tumble check
      Then the skill uses Dexterity

    @clause:check.deft-skills
    Scenario: The skills of the nimble hand use Dexterity
      Given an Open Lock check, a Sleight of Hand check or a Use Rope check
      Then the skill uses Dexterity

    Scenario Outline: A shaken climber, against DC 15
      Given a Climb check
      And the character is shaken
      And the roll is <roll>
      And a DC of 15
      When I make a check
      Then the roll <outcome>

      Examples:
        | roll | outcome  |
        | 17   | succeeds |
        | 16   | fails    |

    Scenario: A check that is not yet rolled has no outcome
      Given a DC of 15
      When I make a check
      Then whether it succeeds is not settled
      And "check.drained" does not apply

    Scenario: Does a natural 20 always succeed on a skill check?
      Answer: No. The text makes a natural 20 automatic only on attack rolls and saving throws.

      Given a natural 20
      And the roll is 22
      And a DC of 25
      When I make a check
      Then the roll fails

    Scenario: Does a natural 1 always fail a skill check?
      Answer: No. The text makes a natural 1 automatic only on attack rolls and saving throws.

      Given a natural 1
      And the roll is 16
      And a DC of 15
      When I make a check
      Then the roll succeeds

  @entry:skill-checks,shaken,frightened,panicked,sickened,energy-drained @for:skill,stabilize
  Rule: What weakens every check
    Source: Conditions > Shaken; Frightened; Panicked; Sickened; Energy Drained

    @clause:check.fear
    Scenario: Fear costs 2 on checks, however bad it is
      Given the character is shaken, frightened or panicked
      Then the modifier -2

    @clause:check.sickened
    Scenario: Being sickened costs 2 on checks
      Given the character is sickened
      Then the modifier -2

    @clause:check.drained
    Scenario: Each negative level costs 1 on checks
      Given the attacker's negative levels are more than 0
      Then the modifier goes down by the attacker's negative levels

    Scenario Outline: Any check in a bad state
      Given the character is <state>
      When I make a check
      Then the modifier is <change>

      Examples:
        | state                   | change |
        | shaken                  | -2     |
        | frightened              | -2     |
        | panicked                | -2     |
        | sickened                | -2     |
        | frightened and sickened | -4     |
        | prone                   | 0      |

    Scenario Outline: Negative levels
      Given the attacker's negative levels are <levels>
      When I make a check
      Then the modifier is -<levels>

      Examples:
        | levels |
        | 1      |
        | 2      |

  @entry:skill-checks,fatigued,exhausted,entangled
  Rule: Checks that use a weakened score
    Source: Conditions > Fatigued; Exhausted; Entangled

    @clause:check.fatigued
    Scenario: Fatigue costs 1 on checks that use Strength or Dexterity
      Given the character is fatigued
      But the character is not exhausted
      And a Strength check, a Dexterity check, the skill uses Strength or the skill uses Dexterity
      Then the modifier -1

    @clause:check.exhausted
    Scenario: Exhaustion costs 3 on checks that use Strength or Dexterity
      Given the character is exhausted
      And a Strength check, a Dexterity check, the skill uses Strength or the skill uses Dexterity
      Then the modifier -3

    @clause:check.entangled
    Scenario: Being entangled costs 2 on checks that use Dexterity
      Given the character is entangled
      And a Dexterity check or the skill uses Dexterity
      Then the modifier -2

    Scenario Outline: Tired or tangled
      Given the character is <state>
      And <check> check
      When I make a check
      Then the modifier is <change>

      Examples:
        | state                  | check             | change |
        | fatigued               | a Strength        | -1     |
        | fatigued               | a Dexterity       | -1     |
        | fatigued               | a Climb           | -1     |
        | fatigued               | a Balance         | -1     |
        | fatigued               | a Spot            | 0      |
        | exhausted              | a Strength        | -3     |
        | exhausted              | a Dexterity       | -3     |
        | exhausted              | a Jump            | -3     |
        | fatigued and exhausted | a Swim            | -3     |
        | exhausted              | a Tumble          | -3     |
        | exhausted              | a Listen          | 0      |
        | entangled              | a Dexterity       | -2     |
        | entangled              | an Escape Artist  | -2     |
        | entangled              | a Hide            | -2     |
        | entangled              | a Move Silently   | -2     |
        | entangled              | a Ride            | -2     |
        | entangled              | an Open Lock      | -2     |
        | entangled              | a Sleight of Hand | -2     |
        | entangled              | a Use Rope        | -2     |
        | entangled              | a Climb           | 0      |

  @entry:skill-checks,blinded,dazzled,deafened,fascinated
  Rule: Checks that need the senses
    Source: Conditions > Blinded; Dazzled; Deafened; Fascinated

    The blinded are at -4 on "most" skills that use Strength or Dexterity. The text names no exception, so any is the
    GM's to make.

    @clause:check.blind
    Scenario: The blinded are at -4 on Search, and on most skills that use Strength or Dexterity
      Given the character is blinded
      And a Search check, the skill uses Strength or the skill uses Dexterity
      Then the modifier -4

    @clause:check.blind-spot
    Scenario: The blinded cannot Spot
      Given the character is blinded
      And a Spot check
      Then it is not allowed: a blinded creature fails every check that needs sight

    @clause:check.deaf
    Scenario: The deafened cannot Listen
      Given the character is deafened
      And a Listen check
      Then it is not allowed: a deafened creature fails every Listen check

    @clause:check.dazzled
    Scenario: The dazzled are at -1 on Search and Spot
      Given the character is dazzled
      And a Search check or a Spot check
      Then the modifier -1

    @clause:check.fascinated
    Scenario: The fascinated are at -4 on Spot and Listen
      Given the character is fascinated
      And a Spot check or a Listen check
      Then the modifier -4

    Scenario Outline: Dulled senses
      Given the character is <state>
      And <check> check
      When I make a check
      Then the modifier is <change>
      And it is allowed

      Examples:
        | state      | check      | change |
        | blinded    | a Search   | -4     |
        | blinded    | a Climb    | -4     |
        | blinded    | a Tumble   | -4     |
        | blinded    | a Strength | 0      |
        | blinded    | a Listen   | 0      |
        | deafened   | a Spot     | 0      |
        | dazzled    | a Search   | -1     |
        | dazzled    | a Spot     | -1     |
        | dazzled    | a Listen   | 0      |
        | fascinated | a Spot     | -4     |
        | fascinated | a Listen   | -4     |
        | fascinated | a Search   | 0      |

    Scenario: Can a blinded creature make a Spot check?
      Answer: No. A blinded creature fails every check that needs sight, with no roll.

      Given the character is blinded
      And a Spot check
      When I make a check
      Then it is not allowed

    Scenario: Can a deafened creature make a Listen check?
      Answer: No. A deafened creature fails every Listen check, with no roll.

      Given the character is deafened
      And a Listen check
      When I make a check
      Then it is not allowed

  @entry:skill-checks,invisible,cover
  Rule: What helps a Hide check
    Source: Combat II > Cover; Concealment

    @clause:check.invisible
    Scenario: The invisible have +20 on Hide
      Given a Hide check
      And the character is invisible
      Then the modifier +20

    @clause:check.still
    Scenario: The invisible have twice the bonus if they keep still
      Given the character keeps still
      Then "check.invisible" is doubled

    @clause:check.improved-cover
    Scenario: Improved cover gives +10 on Hide
      Given a Hide check
      And behind improved cover
      Then the modifier +10

    Scenario Outline: Keeping out of sight
      Given <check> check
      And <scene>
      When I make a check
      Then the modifier is <change>

      Examples:
        | check           | scene                                                    | change |
        | a Hide          | the character is invisible                               | +20    |
        | a Hide          | the character is invisible and the character keeps still | +40    |
        | a Hide          | behind improved cover                                    | +10    |
        | a Hide          | behind cover                                             | 0      |
        | a Move Silently | the character is invisible                               | 0      |
        | a Move Silently | behind improved cover                                    | 0      |
