@for:attack
Feature: Concealment and light
  Source: Combat II > Concealment

  Rule: Concealment
    Source: Combat II > Concealment
    Also called: miss chance, concealed, fog, smoke, mist, foliage, partial concealment
    In brief: A hit has a 20% chance to miss. Several sources do not add. No sneak attack.

    A hit on a target with concealment has a 20% chance to miss after all. The defender rolls the d%. The AC does not
    change. Several sources of concealment do not add together, though the GM may set another chance for thicker or
    thinner stuff.

    - At range, pick a corner of your square. The target has concealment if any line to a corner of its square passes
      through something that conceals. Melee against someone who is not adjacent works in the same way.
    - An adjacent target has it in melee only if its whole space is inside the effect.
    - Some magic conceals against every attack.
    - A concealed creature may try to hide, and is safe from sneak attacks.

    The text does not say which numbers on the d% miss. We take the low ones.

    @clause:conceal.partial @group:concealment @group:dimly-seen
    Scenario: Concealment gives a 20% miss chance
      Given the target has concealment
      Then the miss chance +20

    @clause:conceal.none
    Scenario: A target that is plainly seen gives no miss chance
      Given "concealment" does not apply
      And "bodiless.magic" does not apply
      Then the miss chance +0

    @clause:conceal.best
    Scenario: Miss chances from concealment do not add together
      Then only the best of "concealment" counts

    @clause:conceal.die
    Scenario: The miss chance is rolled on d%
      Given the attack roll is good enough
      But "conceal.none" does not apply
      Then the percentile roll is 1d100

    @clause:conceal.passed
    Scenario: The hit gets past the miss chance
      Given it is allowed
      And "conceal.die" applies
      And the percentile roll is more than the miss chance
      Then the attack hits

    @clause:conceal.spoiled
    Scenario: The miss chance spoils the hit
      Given "conceal.die" applies
      And the percentile roll is at most the miss chance
      Then the attack misses

    Scenario Outline: A good roll into the fog
      Given the target has concealment
      And the roll is <roll>
      And the base AC is 15
      And the percentile roll is <percent>
      When I attack
      Then the attack <result>
      And the AC modifier is 0

      Examples:
        | roll | percent | result |
        | 18   | 20      | misses |
        | 18   | 21      | hits   |
        | 14   | 90      | misses |

    Scenario: A clear target calls for no d%
      Given a natural 20
      When I attack
      Then "conceal.die" does not apply
      And "conceal.none" applies

    Scenario: No d% helps against total cover
      Given the target has concealment
      And the target has total cover
      And a natural 20
      And the percentile roll is 90
      When I attack
      Then whether it hits is not settled

    Scenario: Do miss chances from concealment stack?
      Answer: No. Only the highest counts, so two sources of 20% are still 20%.

      Given the target has concealment
      And shadowy light
      When I attack
      Then the miss chance is 20

    Scenario: Does the miss chance still apply on a natural 20?
      Answer: Yes. The miss chance is rolled after any hit, even a natural 20.

      Given the target has concealment
      And a natural 20
      And the percentile roll is 10
      When I attack
      Then the attack misses

    Scenario: A good blow in the fog calls for percentile dice
      Given the target has concealment
      And a natural 20
      When I attack
      Then the percentile roll is 1d100

  Rule: Total Concealment
    Source: Combat II > Concealment > Total Concealment
    Also called: full concealment, unseen target, attacking a square, no line of sight, blind fire
    In brief: No line of sight: attack a square, with a 50% miss chance. No attacks of opportunity.

    A target that you have line of effect to, but cannot see, has total concealment. You cannot aim at it, but you can
    attack a square where you think that it is. If it is there, a hit has a 50% miss chance, in place of the usual 20%.

    You can make no attack of opportunity against it, even if you know its square.

    @clause:conceal.total @group:concealment @group:not-seen
    Scenario: Total concealment gives a 50% miss chance
      Given the target has total concealment, the target is hidden or the attacker has no line of sight
      Then the miss chance +50

    @clause:conceal.invisible @group:concealment @group:not-seen
    Scenario: An invisible target has total concealment
      Given the target is invisible
      Then the miss chance +50

    @clause:conceal.blind @group:concealment @group:not-seen
    Scenario: Every foe has total concealment from a blinded attacker
      Source: Conditions > Blinded
      Given the attacker is blinded
      Then the miss chance +50

    @clause:conceal.square
    Scenario: An unseen target's square must be known or guessed
      Given "not-seen" applies
      Then note: The attack is made into a square, and fails if the target is not there.

    @clause:conceal.no-opportunity
    Scenario: Total concealment stops an attack of opportunity
      Given the attack is an attack of opportunity
      And "not-seen" applies
      Then it is not allowed: no attack of opportunity can be made against a target with total concealment

    Scenario Outline: Swinging at what cannot be seen
      Given <scene>
      When I attack
      Then the miss chance is 50
      And the attack modifier is 0
      And it is allowed
      And "conceal.square" applies
      And "conceal.none" does not apply

      Examples:
        | scene                                                  |
        | the target has total concealment                       |
        | the attacker has no line of sight                      |
        | the target is hidden                                   |
        | the target is invisible                                |
        | the attacker is blinded                                |
        | the attacker is blinded and the target has concealment |

    Scenario Outline: A foe slips past in the murk
      Given the attack is an attack of opportunity
      And the target has <veil>
      When I attack
      Then it is <result>
      And "conceal.square" <note>

      Examples:
        | veil              | result      | note           |
        | total concealment | not allowed | applies        |
        | concealment       | allowed     | does not apply |

    Scenario: Can I attack a square where I think an unseen foe is?
      Answer: Yes. If it is there, you have a 50% miss chance.

      Given the target is invisible
      When I attack
      Then it is allowed
      And the miss chance is 50

    Scenario: Is there still a miss chance if I know which square an invisible foe is in?
      Answer: Yes. Knowing the square lets you attack it, but the miss chance is still 50%.

      Given the target is invisible
      When I attack
      Then the miss chance is 50

  @entry:invisible,blinded
  Rule: A target that cannot see its attacker
    Source: Combat II > Tables: Attack Roll Modifiers, Armor Class Modifiers

    The text gives its +2 only to the invisible. We read a hidden attacker as one whose blow the target cannot react to,
    and give it no +2.

    @clause:unseen.bonus @group:invisible-edge
    Scenario: An invisible attacker has +2 against a target that can see
      Given the attacker is invisible
      But "sightless" does not apply
      Then +2 to hit

    @clause:unseen.dex @group:invisible-edge @group:unseen-denies
    Scenario: A target has no Dexterity bonus against an invisible attacker
      Given the attacker is invisible
      Then the target is denied its Dexterity bonus

    @clause:unseen.hidden @group:unseen-denies @reading
    Scenario: A target cannot react to an attacker that it does not see
      Source: Combat I > Armor Class
      Given the attacker is hidden or the target cannot see the attacker
      Then the target is denied its Dexterity bonus

    @clause:unseen.blinded @group:sightless
    Scenario: A blinded target is at -2 AC, with no Dexterity bonus
      Given the target is blinded
      Then AC -2
      And the target is denied its Dexterity bonus

    Scenario Outline: Out of nowhere
      Given <scene>
      When I attack
      Then the attack modifier is <bonus>
      And the AC modifier is <change>
      And the target is denied its Dexterity bonus

      Examples:
        | scene                                               | bonus | change |
        | the attacker is invisible                           | +2    | 0      |
        | the attacker is invisible and the target is blinded | 0     | -2     |
        | the target is blinded                               | 0     | -2     |
        | the attacker is hidden                              | 0     | 0      |
        | the target cannot see the attacker                  | 0     | 0      |

  @entry:blind-fight
  Rule: Blind-Fight in melee
    Source: Feats > Blind-Fight

    A miss for concealment is rolled again, so both rolls must miss. We give the chance of that, which one d% can
    settle. We count a hidden attacker as invisible here. The feat does not guard the AC of someone who is blinded, or
    in darkness.

    @clause:blind-fight.total
    Scenario: Blind-Fight rolls a 50% miss chance twice
      Given the attacker has Blind-Fight
      And a melee attack
      And "not-seen" applies
      Then the miss chance goes down by 25
      And the verdict says: that is 50%, with one reroll

    @clause:blind-fight.partial
    Scenario: Blind-Fight rolls a 20% miss chance twice
      Given the attacker has Blind-Fight
      And a melee attack
      And "dimly-seen" applies
      But "not-seen" does not apply
      Then the miss chance goes down by 16
      And the verdict says: that is 20%, with one reroll

    @clause:blind-fight.guard
    Scenario: Blind-Fight leaves an invisible attacker no edge in melee
      Given the target has Blind-Fight
      And a melee attack
      Then "invisible-edge" and "unseen.hidden" are set aside

    Scenario Outline: A second try at the miss chance
      Given the attacker has Blind-Fight
      And a <kind> attack
      And <scene>
      When I attack
      Then the miss chance is <chance>

      Examples:
        | kind   | scene                                       | chance |
        | melee  | the target is invisible                     | 25     |
        | melee  | the target is invisible and has concealment | 25     |
        | melee  | the target has concealment                  | 4      |
        | melee  | bright light                                | 0      |
        | ranged | the target is invisible                     | 50     |
        | ranged | the target has concealment                  | 20     |

    Scenario Outline: The answer gives the chance for each roll
      Given the attacker has Blind-Fight
      And the target has <veil>
      When I attack
      Then the verdict includes "<chance>, with one reroll"

      Examples:
        | veil              | chance |
        | concealment       | 20%    |
        | total concealment | 50%    |

    Scenario Outline: Without the feat there is one roll
      Given a melee attack
      And the target has <veil>
      When I attack
      Then the miss chance is <chance>

      Examples:
        | veil              | chance |
        | concealment       | 20     |
        | total concealment | 50     |

    Scenario Outline: An unseen foe attacks
      Given the attacker is <state>
      And <scene>
      When I attack
      Then the attack modifier is <bonus>
      And the target <result> its Dexterity bonus

      Examples:
        | state     | scene                                          | bonus | result    |
        | invisible | a melee attack and the target has Blind-Fight  | 0     | keeps     |
        | hidden    | a melee attack and the target has Blind-Fight  | 0     | keeps     |
        | invisible | a ranged attack and the target has Blind-Fight | +2    | is denied |
        | invisible | a melee attack                                 | +2    | is denied |

  @entry:incorporeal
  Rule: Striking the bodiless
    Source: Special Abilities > Incorporeality

    The text gives a 50% chance to ignore the damage. It comes to the same as a miss chance, and we show it as one.
    Concealment is a separate roll, so we give the chance that either spoils the blow, rounded down.

    @clause:bodiless.chance
    Scenario: An incorporeal target ignores half of all corporeal blows
      Given "bodiless.magic" applies
      But "concealment" does not apply
      Then the miss chance +50

    @clause:bodiless.veiled
    Scenario: A 20% miss chance and then the 50% come to 60%
      Given "bodiless.magic" applies
      And "dimly-seen" applies
      But "not-seen" does not apply
      Then the miss chance +40

    @clause:bodiless.unseen
    Scenario: A 50% miss chance and then the 50% come to 75%
      Given "bodiless.magic" applies
      And "not-seen" applies
      Then the miss chance +25

    @clause:bodiless.reroll
    Scenario Outline: Blind-Fight rerolls only the first of the two chances, of <first>
      Given "bodiless.magic" applies
      And "<reroll>" applies
      Then the miss chance +<more>

      Examples:
        | id      | first | reroll              | more |
        | partial | 20%   | blind-fight.partial | 8    |
        | total   | 50%   | blind-fight.total   | 12   |

    @clause:bodiless.invisible
    Scenario: Blind-Fight and blindsight are no help against what is both invisible and incorporeal
      Given the target is invisible and incorporeal
      Then "blind-fight.total" and "blindsight.attacker" are set aside

    @clause:bodiless.magic
    Scenario: Only magic can harm an incorporeal target
      Given the target is incorporeal
      But the attacker is not incorporeal
      And the attack is not of force or ghost touch
      Then the verdict says: only magic can harm it, and it ignores even that damage half the time

    Scenario: A wraith in plain sight is still hard to hurt
      Given the target is incorporeal
      When I attack
      Then "conceal.none" does not apply

    Scenario Outline: A wraith
      Given the target is incorporeal
      And <scene>
      When I attack
      Then the miss chance is <chance>
      And "bodiless.magic" <outcome>

      Examples:
        | scene                                                       | chance | outcome        |
        | a melee attack                                              | 50     | applies        |
        | the target has concealment                                  | 60     | applies        |
        | the target is invisible                                     | 75     | applies        |
        | the target is invisible and has concealment                 | 75     | applies        |
        | the target has concealment and the attacker has Blind-Fight | 52     | applies        |
        | the target is hidden and the attacker has Blind-Fight       | 62     | applies        |
        | the target is invisible and the attacker has Blind-Fight    | 75     | applies        |
        | the target is invisible and the attacker has blindsight     | 75     | applies        |
        | the attacker is incorporeal                                 | 0      | does not apply |
        | the attack is of force or ghost touch                       | 0      | does not apply |

    @clause:bodiless.attacker
    Scenario: An incorporeal attacker passes through armor
      Given the attacker is incorporeal
      But the target is not incorporeal
      Then the AC may be lower than stated
      And the verdict says: its armor does not count, unless that is force or ghost touch

    Scenario Outline: A wraith attacks
      Given the attacker is <attacker>
      And the target is <target>
      When I attack
      Then "bodiless.attacker" <outcome>
      And <AC>

      Examples:
        | attacker    | target      | outcome        | AC                              |
        | incorporeal | dazzled     | applies        | the AC may be lower than stated |
        | incorporeal | incorporeal | does not apply | the AC is as stated             |
        | dazzled     | dazzled     | does not apply | the AC is as stated             |

    Scenario: Steel is no bar to a wraith
      Given the attacker is incorporeal
      When I attack
      Then the verdict includes "its armor does not count"
