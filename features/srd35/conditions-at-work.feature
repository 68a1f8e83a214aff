Feature: What conditions do
  Source: Conditions

  @entry:stunned,panicked,frightened,turned @for:condition
  Rule: Dropping things, and running away
    Source: Conditions > Stunned; Frightened; Panicked; Turned

    @clause:state.drops
    Scenario: A stunned or panicked creature drops what it holds
      Given the creature is stunned or panicked
      Then it drops what it holds

    @clause:state.flees
    Scenario: A frightened, panicked or turned creature flees if it can
      Given the creature is frightened, panicked or turned
      And the creature is not cornered
      Then it must flee

    @clause:state.cowers
    Scenario: A panicked or turned creature cowers if it cannot flee
      Given the creature is panicked or turned
      And the creature is cornered
      Then the verdict says: it cowers, and does not attack

    @clause:state.fights
    Scenario: A frightened creature may fight if it cannot flee
      Given the creature is frightened
      And the creature is cornered
      But "state.cowers" does not apply
      Then the verdict says: it may fight, at -2

    Scenario Outline: With a way out
      Given the creature is <state>
      When I ask what state it is in
      Then it <hands>
      And it <legs> flee
      And "state.cowers" does not apply
      And "state.fights" does not apply

      Examples:
        | state      | hands                | legs     |
        | stunned    | drops what it holds  | need not |
        | frightened | keeps hold of things | must     |
        | panicked   | drops what it holds  | must     |
        | turned     | keeps hold of things | must     |

    Scenario Outline: With no way out
      Given the creature is <state>
      And the creature is cornered
      When I ask what state it is in
      Then it need not flee
      And "state.cowers" <cowers>
      And "state.fights" <fights>

      Examples:
        | state                   | cowers         | fights         |
        | shaken                  | does not apply | does not apply |
        | turned                  | applies        | does not apply |
        | frightened and panicked | applies        | does not apply |

    Scenario: Does a stunned creature drop what it holds?
      Answer: Yes. A stunned creature drops everything that it is holding.

      Given the creature is stunned
      When I ask what state it is in
      Then it drops what it holds

    Scenario: Does a panicked creature drop what it holds?
      Answer: Yes. A panicked creature drops what it is holding, and flees.

      Given the creature is panicked
      When I ask what state it is in
      Then it drops what it holds

    Scenario: Does a dazed, frightened or nauseated creature drop what it holds?
      Answer: No. It is being stunned or panicked that makes a creature drop things.

      Given the creature is dazed, frightened and nauseated
      When I ask what state it is in
      Then it keeps hold of things

    Scenario: Does a stunned creature fall prone?
      Answer: No. Neither being stunned nor being dazed knocks a creature down.

      Given the creature is stunned
      When I ask what state it is in
      Then the creature is not prone

    Scenario: Must a shaken creature flee?
      Answer: No. A shaken creature only takes -2 on attacks, saves and checks.

      Given the creature is shaken
      When I ask what state it is in
      Then it need not flee

    Scenario: Must a frightened or panicked creature flee?
      Answer: Yes. It must run from what it fears, if it can.

      Given the creature is frightened
      When I ask what state it is in
      Then it must flee

    Scenario: Can a frightened creature fight if it is cornered?
      Answer: Yes. A frightened creature that cannot flee may fight, at -2.

      Given the creature is frightened
      And the creature is cornered
      When I ask what state it is in
      Then "state.fights" applies

    Scenario: Can a panicked creature fight if it is cornered?
      Answer: No. A panicked creature that cannot flee cowers, and does not attack.

      Given the creature is panicked
      And the creature is cornered
      When I ask what state it is in
      Then "state.cowers" applies

  @entry:helpless @for:condition
  Rule: Who is at a foe's mercy
    Source: Conditions > Helpless

    @clause:state.helpless
    Scenario: The helpless are open to a coup de grace
      Given the creature is helpless
      And it lives
      Then the verdict says: it is helpless

    Scenario: Is a pinned creature helpless?
      Answer: No. A pinned creature is held still, but is not helpless.

      Given the creature is pinned
      When I ask what state it is in
      Then the creature is not helpless
      And "state.helpless" does not apply

    Scenario: Is a stunned, dazed or cowering creature helpless?
      Answer: No. It cannot act, but it is not helpless, so it is safe from a coup de grace.

      Given the creature is stunned, dazed and cowering
      When I ask what state it is in
      Then the creature is not helpless

    Scenario: Is a prone, grappling, entangled, blinded or flat-footed creature helpless?
      Answer: No. It takes being paralyzed, bound, asleep, unconscious or otherwise wholly at a foe's mercy.

      Given the creature is prone, grappling, entangled, blinded and flat-footed
      When I ask what state it is in
      Then the creature is not helpless

    Scenario: Is a paralyzed, sleeping, bound or unconscious creature helpless?
      Answer: Yes. Whoever is paralyzed, asleep, bound or unconscious is helpless.

      Given the creature is paralyzed
      When I ask what state it is in
      Then the creature is helpless
      And the verdict includes "helpless"

    Scenario: Is a dying creature conscious?
      Answer: No. A dying creature is unconscious, and takes no actions.

      Given the creature is dying
      When I ask what state it is in
      Then the creature is unconscious

  @entry:paralyzed @for:condition
  Rule: Only the mind still moves
    Source: Special Abilities > Paralysis

    @clause:state.paralyzed
    Scenario: A paralyzed creature takes only mental actions
      Given the creature is paralyzed
      Then the verdict says: it cannot move or speak, but can take purely mental actions

    Scenario: A bound creature can still shout
      Given the creature is bound
      When I ask what state it is in
      Then "state.paralyzed" does not apply

    Scenario: Can a paralyzed creature speak?
      Answer: No. A paralyzed creature cannot move or speak.

      Given the creature is paralyzed
      When I ask what state it is in
      Then the verdict includes "cannot move or speak"

    Scenario: Can a paralyzed creature take mental actions?
      Answer: Yes. It can take purely mental actions, such as casting a spell with no components.

      Given the creature is paralyzed
      When I ask what state it is in
      Then the verdict includes "can take purely mental actions"

  @entry:ability-damaged,ability-drained,energy-drained @for:condition
  Rule: Drained to nothing
    Source: Special Abilities > Ability Score Loss; Energy Drain and Negative Levels

    @clause:zero.strength
    Scenario: At Strength 0, a creature lies helpless
      Given the creature's Strength has fallen to 0
      Then the creature is helpless
      And the creature is prone

    @clause:zero.dexterity
    Scenario: At Dexterity 0, a creature is paralyzed
      Given the creature's Dexterity has fallen to 0
      Then the creature is paralyzed

    @clause:zero.constitution
    Scenario: At Constitution 0, a creature is dead
      Given the creature's Constitution has fallen to 0
      Then it dies

    @clause:zero.mental
    Scenario: At Intelligence, Wisdom or Charisma 0, a creature is unconscious
      Given one of the creature's mental scores has fallen to 0
      Then the creature is unconscious

    @clause:zero.levels
    Scenario: As many negative levels as Hit Dice is death
      Given the target's negative levels are more than 0
      And the target's negative levels are at least the target's Hit Dice
      Then it dies

    Scenario Outline: One score is gone
      Given <score> has fallen to 0
      When I ask what state it is in
      Then the creature is <state>
      And it lives

      Examples:
        | score                               | state                    |
        | the creature's Strength             | helpless and prone       |
        | the creature's Dexterity            | paralyzed and helpless   |
        | one of the creature's mental scores | unconscious and helpless |

    Scenario Outline: Negative levels against Hit Dice
      Given the target's negative levels are <levels>
      And the target's Hit Dice are <dice>
      And the creature is asleep
      When I ask what state it is in
      Then it <fate>
      And "state.helpless" <helpless>

      Examples:
        | levels | dice | fate  | helpless       |
        | 3      | 4    | lives | applies        |
        | 1      | 1    | dies  | does not apply |

    Scenario: Do I die at Constitution 0?
      Answer: Yes. A creature whose Constitution falls to 0 is dead.

      Given the creature's Constitution has fallen to 0
      When I ask what state it is in
      Then it dies

    Scenario: Do I die if a score other than Constitution falls to 0?
      Answer: No. Any score but Constitution leaves you helpless at 0, and alive.

      Given the creature's Strength has fallen to 0
      When I ask what state it is in
      Then it lives

    Scenario: Do I die when my negative levels equal my level?
      Answer: Yes. A creature with as many negative levels as Hit Dice dies at once.

      Given the target's negative levels are 4
      And the target's Hit Dice are 4
      When I ask what state it is in
      Then it dies

  @entry:fatigued,exhausted,entangled,paralyzed @for:abilities
  Rule: What conditions do to Strength and Dexterity
    Source: Conditions > Fatigued; Exhausted; Entangled; Paralyzed; Helpless

    @clause:scores.fatigued
    Scenario: Fatigue costs 2 Strength and 2 Dexterity
      Given the character is fatigued
      But the character is not exhausted
      Then the change to Strength -2
      And the change to Dexterity -2

    @clause:scores.exhausted
    Scenario: Exhaustion costs 6 Strength and 6 Dexterity
      Given the character is exhausted
      Then the change to Strength -6
      And the change to Dexterity -6

    @clause:scores.entangled
    Scenario: Being entangled costs 4 Dexterity
      Given the character is entangled
      Then the change to Dexterity -4

    @clause:scores.strength
    Scenario: A penalty comes off the Strength score
      Given the character is not paralyzed
      Then the effective Strength is the Strength score plus the change to Strength, at least 0

    @clause:scores.dexterity
    Scenario: A penalty comes off the Dexterity score
      Given the character is not helpless
      Then the effective Dexterity is the Dexterity score plus the change to Dexterity, at least 0

    @clause:scores.paralyzed
    Scenario: A paralyzed creature's Strength counts as 0
      Given the character is paralyzed
      Then the effective Strength is 0

    @clause:scores.helpless
    Scenario: A helpless creature's Dexterity counts as 0
      Given the character is helpless
      Then the effective Dexterity is 0

    Scenario Outline: The scores that are left
      Given the Strength score is <score>
      And the Dexterity score is <score>
      And the character is <state>
      When I work out the ability scores
      Then the effective Strength is <strength>
      And the effective Dexterity is <dexterity>

      Examples:
        | score | state                  | strength | dexterity |
        | 14    | fatigued               | 12       | 12        |
        | 14    | exhausted              | 8        | 8         |
        | 14    | entangled              | 14       | 10        |
        | 14    | entangled and fatigued | 12       | 8         |
        | 14    | paralyzed              | 0        | 0         |
        | 14    | asleep                 | 14       | 0         |
        | 14    | sickened               | 14       | 14        |
        | 5     | exhausted              | 0        | 0         |

    Scenario: Paralysis leaves nothing, whatever the scores were
      Given the character is paralyzed
      When I work out the ability scores
      Then "scores.paralyzed" applies
      And "scores.helpless" applies

    Scenario: Do the penalties for fatigue and exhaustion stack?
      Answer: No. Exhaustion takes the place of fatigue, for -6 to Strength and Dexterity.

      Given the character is fatigued and exhausted
      When I work out the ability scores
      Then the change to Strength is -6

  @entry:fear,fatigued @for:worsen
  Rule: Fear and fatigue build up
    Source: Special Abilities > Fear; Conditions > Fatigued

    @clause:worse.first
    Scenario Outline: A first fear leaves a creature <fear>
      Given a new effect would leave it <fear>
      And the creature is not shaken
      And "worse.panicked" does not apply
      Then it ends up <fear>

      Examples:
        | fear       |
        | shaken     |
        | frightened |

    @clause:worse.frightened
    Scenario: Shaken twice over is frightened
      Given the creature is shaken
      And a new effect would leave it shaken
      And "worse.panicked" does not apply
      Then it ends up frightened

    @clause:worse.panicked
    Scenario: Any more fear panics a frightened creature
      Given the creature is frightened or panicked
      And a new effect would leave it shaken or a new effect would leave it frightened
      Then it ends up panicked

    @clause:worse.frightened-on-top
    Scenario: Shaken and then frightened is panicked
      Given the creature is shaken
      And a new effect would leave it frightened
      Then it ends up panicked

    @clause:worse.panic
    Scenario: Nothing is worse than panic
      Given a new effect would leave it panicked
      Then it ends up panicked

    @clause:worse.exhausted
    Scenario: Fatigued twice over is exhausted
      Given the creature is fatigued or exhausted
      And a new effect would leave it fatigued
      Then it ends up exhausted

    @clause:worse.fatigued
    Scenario: A first fatigue is only fatigue
      Given a new effect would leave it fatigued
      But "worse.exhausted" does not apply
      Then it ends up fatigued

    Scenario Outline: One thing on top of another
      Given the creature is <state>
      And a new effect would leave it <added>
      When I add it to what it has
      Then it ends up <result>

      Examples:
        | state                 | added      | result     |
        | fatigued              | shaken     | shaken     |
        | fatigued              | frightened | frightened |
        | shaken                | frightened | panicked   |
        | shaken                | panicked   | panicked   |
        | frightened            | shaken     | panicked   |
        | frightened            | frightened | panicked   |
        | shaken and frightened | shaken     | panicked   |
        | panicked              | shaken     | panicked   |
        | shaken                | fatigued   | fatigued   |
        | frightened            | fatigued   | fatigued   |
        | exhausted             | fatigued   | exhausted  |

    Scenario: Do fear effects stack?
      Answer: Yes. Shaken twice over is frightened, and any more fear than that is panicked. The penalty stays -2.

      Given the creature is shaken
      And a new effect would leave it shaken
      When I add it to what it has
      Then it ends up frightened

    Scenario: Does being fatigued again make me exhausted?
      Answer: Yes. Whatever would fatigue a fatigued creature leaves it exhausted.

      Given the creature is fatigued
      And a new effect would leave it fatigued
      When I add it to what it has
      Then it ends up exhausted

  @entry:staggered,disabled
  Rule: One action a turn

    Scenario: Can I make a full attack while staggered or disabled?
      Answer: No. You have one move action or one standard action a turn, and no full-round action.

      Given the character is staggered
      And the turn includes making a full attack
      When I take my turn
      Then it is not allowed

  @entry:sickened,shaken,frightened @for:damage-roll
  Rule: What lowers weapon damage
    Source: Conditions > Sickened; Shaken; Frightened

    Scenario: Does being sickened lower my weapon damage?
      Answer: Yes. The sickened are at -2 on weapon damage rolls.

      Given the attacker is sickened and the weapon is a club and the Strength score is 10
      When I roll damage
      Then the damage modifier is -2

    Scenario: Does being shaken, frightened or dazzled lower my damage?
      Answer: No. The penalty is on the attack roll, and damage does not change.

      Given the attacker is shaken and the weapon is a club and the Strength score is 10
      When I roll damage
      Then the damage modifier is 0

  @entry:blinded,entangled,exhausted,disabled,fatigued @for:speed
  Rule: What slows a creature
    Source: Conditions > Blinded; Entangled; Exhausted; Disabled; Fatigued

    Scenario: Can I move at full speed while blinded, entangled, exhausted or disabled?
      Answer: No. You move at half speed.

      Given the character is blinded and the character is a dwarf
      When I work out the speed
      Then the speed is 10

    Scenario: Does fatigue lower my speed?
      Answer: No. You cannot run or charge, but only exhaustion halves your speed.

      Given the character is fatigued and the character is a dwarf
      When I work out the speed
      Then the speed is 20
