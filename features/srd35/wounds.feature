@for:damage
Feature: Injury and death
  Source: Combat I > Injury and Death

  Rule: Hit Points
    Also called: hp, taking damage, injury and death, wounds, wound penalties
    In brief: No penalty above 0. Disabled at 0, dying from -1 to -9, and dead at -10.

    Damage comes off your current hit points. However many you lose, nothing hinders you while you have 1 or more.

    - At exactly 0, you are disabled.
    - From -1 to -9, you are unconscious and dying.
    - At -10 or lower, you are dead. Your full total makes no difference to that.

    @clause:wound.none
    Scenario: With no new damage, the hit points decide: disabled at 0, dying below that, and dead at -10
      Given the hit points are given
      And the damage rolled is not given
      But "wound.exertion" does not apply
      Then the incoming damage is 0

    @clause:wound.lethal
    Scenario: Lethal damage is real damage
      Given the damage is lethal
      Then the lethal damage taken is the damage taken

    @clause:wound.left
    Scenario: Damage comes off the hit points
      Then the hit points left are the hit points minus the real hit points lost

    @clause:wound.dead
    Scenario: Death comes at -10 hit points
      Given the hit points are given
      And the hit points left are at most -10
      Then it dies

    @clause:wound.alive
    Scenario: Death comes only at -10 hit points
      Given the hit points left are more than -10
      But "massive.failed" does not apply
      Then it lives

    @clause:wound.unknown
    Scenario: Whether a blow kills turns on the hit points
      Given the hit points are not given
      But "massive.failed" does not apply
      Then whether it dies is not settled

    @clause:wound.dying
    Scenario: From -1 to -9 hit points, a creature is unconscious and dying
      Given the hit points left are less than 0
      And it lives
      Then it is left dying
      And it is left unconscious

    @clause:wound.disabled
    Scenario: At exactly 0 hit points, a creature is disabled, but not dying
      Given the hit points left are 0
      And it lives
      Then it is left disabled

    @clause:wound.unhindered
    Scenario: Wounds hinder nobody who has 1 hit point or more
      Given the hit points left are more than 0
      And it lives
      Then it is not left disabled

    @clause:wound.awake
    Scenario: It takes less than 0 hit points, or more nonlethal damage than hit points, to fall unconscious
      Given the hit points left are at least 0
      And it lives
      But "nonlethal.unconscious" does not apply
      Then it is not left unconscious

    @clause:wound.not-dying
    Scenario: Dying starts only below 0 hit points
      Given the hit points left are at least 0
      And it lives
      Then it is not left dying

    Scenario Outline: A blow to someone with 6 hit points
      Given 6 hit points
      And the damage rolled is <damage>
      When I work out the damage
      Then the hit points left are <left>
      And it is <disabled> disabled
      And it is <dying> dying
      And it is <dying> unconscious
      And it <fate>

      Examples:
        | damage | left | disabled | dying    | fate  |
        | 5      | 1    | not left | not left | lives |
        | 6      | 0    | left     | not left | lives |
        | 7      | -1   | not left | left     | lives |
        | 15     | -9   | not left | left     | lives |
        | 16     | -10  | not left | not left | dies  |

    Scenario: With no hit points given, nobody can say whether it dies
      Given the damage rolled is 30
      When I work out the damage
      Then whether it dies is not settled
      And whether it is dying is not settled
      And whether it is disabled is not settled
      And whether it is unconscious is not settled

    Scenario: Still alive at -9
      Given the hit points are -9
      When I work out the damage
      Then the incoming damage is 0
      And "wound.alive" applies
      And it is left dying

    Scenario: With no blow given, nobody can say how much it hurts
      Given the damage reduction is 5
      When I work out the damage
      Then the damage taken is not settled
      And no save against massive damage is due

    Scenario: Am I unconscious at exactly 0 hit points?
      Answer: No. At exactly 0 you are disabled and awake, with one move or standard action a turn.

      Given 0 hit points
      When I work out the damage
      Then it is not left unconscious
      And it is left disabled
      And "wound.awake" applies
      And "wound.not-dying" applies

    Scenario: Do wounds hinder me before I reach 0 hit points?
      Answer: No. Lost hit points give no penalty until you are at 0 or below.

      Given the hit points are 1
      When I work out the damage
      Then "wound.unhindered" applies

    Scenario: Can I act below 0 hit points?
      Answer: No. From -1 to -9 you are unconscious and dying, and take no actions. It takes Diehard, or waking
      after you are stable, to act below 0.

      Given the hit points are -2
      When I work out the damage
      Then it is left unconscious

    Scenario: Do I die at -10 hit points?
      Answer: Yes. A creature is dead at -10 hit points or lower.

      Given the hit points are -10
      When I work out the damage
      Then it dies

  @entry:disabled
  Rule: Effort hurts the disabled
    Source: Combat I > Injury and Death > Disabled

    @clause:wound.exertion
    Scenario: A standard action deals a disabled creature 1 damage
      Given the creature takes a standard action
      And the hit points are at most 0
      And the damage rolled is not given
      Then the incoming damage is 1
      And "dr.reduces" is set aside

    Scenario Outline: One more effort
      Given the creature takes a standard action
      And <before> hit points
      When I work out the damage
      Then the hit points left are <after>

      Examples:
        | before | after |
        | 1      | 1     |
        | 0      | -1    |

    Scenario: Damage reduction is for attacks, and does not soften the effort
      Given the creature takes a standard action
      And 0 hit points
      And the damage reduction is 2
      When I work out the damage
      Then the hit points left are -1

    Scenario: A blow at 0 hit points is counted by itself
      Given the creature takes a standard action
      And 0 hit points
      And the damage rolled is 4
      When I work out the damage
      Then the damage taken is 4

    Scenario: Does a standard action hurt me while I am disabled?
      Answer: Yes. An attack, a spell or any other standard action deals you 1 damage afterwards. From 0 you are then
      dying, unless it healed you.

      Given the creature takes a standard action
      And 0 hit points
      When I work out the damage
      Then the damage taken is 1

    Scenario: Does moving hurt me while I am disabled?
      Answer: No. A move action does a disabled creature no harm. A standard action costs it 1 hit point.

      Given 0 hit points
      When I work out the damage
      Then the damage taken is 0

  @entry:stable
  Rule: Below 0, but not dying
    Source: Conditions > Stable; Disabled

    @clause:wound.stable
    Scenario: A stable creature is not dying, until it is hurt again
      Given the creature is stable
      And the hit points left are less than 0
      And the real hit points lost are 0
      And it lives
      Then it is left stable
      And "wound.dying" is set aside

    @clause:wound.stable-out
    Scenario: A stable creature is unconscious until it wakes
      Given "wound.stable" applies
      And the creature is not disabled
      And the creature does not have Diehard
      Then it is left unconscious

    @clause:wound.stable-awake
    Scenario: A stable creature that has woken is disabled
      Given "wound.stable" applies
      And the creature is disabled
      Then it is left disabled

    Scenario Outline: After the bleeding has stopped
      Given the creature is <state>
      And the hit points are <hp>
      And the damage rolled is <damage>
      When I work out the damage
      Then it is <stable> stable
      And it is <dying> dying
      And it is <unconscious> unconscious
      And it is <disabled> disabled

      Examples:
        | state               | hp  | damage | stable   | dying    | unconscious | disabled |
        | stable              | -1  | 0      | left     | not left | left        | not left |
        | stable              | -4  | 1      | not left | left     | left        | not left |
        | stable              | -10 | 0      | not left | not left | not left    | not left |
        | stable and disabled | -4  | 0      | left     | not left | not left    | left     |
        | stable and disabled | -4  | 1      | not left | left     | left        | not left |
        | stable and disabled | 0   | 0      | not left | not left | not left    | left     |

    Scenario: Diehard is stable and awake
      Given the creature is stable
      And the creature has Diehard
      And the hit points are -4
      When I work out the damage
      Then it is not left unconscious

  @entry:dying,diehard
  Rule: Diehard keeps a creature going
    Source: Feats > Diehard

    We take it that the creature chooses to stay awake.

    @clause:wound.diehard
    Scenario: With Diehard, a creature below 0 is stable, and may act as if disabled
      Given the creature has Diehard
      And the hit points left are less than 0
      And it lives
      Then it is left stable
      And it is left disabled
      And "wound.dying" is set aside

    Scenario Outline: Too stubborn to fall
      Given the creature has Diehard
      And the hit points are <hp>
      When I work out the damage
      Then it is <stable> stable
      And it is <disabled> disabled
      And it is not left dying

      Examples:
        | hp  | stable   | disabled |
        | 0   | not left | left     |
        | -1  | left     | left     |
        | -9  | left     | left     |
        | -10 | not left | not left |

    Scenario: Can I still act below 0 hit points with Diehard?
      Answer: Yes. You may act as if disabled, with one move or standard action a turn. A standard action deals you 1
      damage.

      Given the creature has Diehard
      And the hit points are -4
      When I work out the damage
      Then it is left disabled
      And it is not left unconscious

  Rule: Massive Damage
    Source: Combat I > Injury and Death > Loss of Hit Points
    Also called: death from massive damage, massive damage save, 50 damage
    In brief: 50 or more damage from one attack: Fortitude DC 15 or die.

    If one attack deals you 50 damage or more and you live, make a DC 15 Fortitude save. If you fail, you die, however
    many hit points you have left.

    - The DC does not grow with the damage.
    - Several smaller hits never add up to it.

    We count what is dealt after any save, damage reduction or resistance. The text does not say whether nonlethal
    damage counts. It calls that not real damage, so we leave it out.

    @clause:massive.save @group:save-or-die @reading
    Scenario: 50 damage or more from one attack calls for a Fortitude save
      Given the damage rolled is given
      And the lethal damage taken is at least 50
      And the damage is not the sum of several attacks
      But "wound.dead" does not apply
      Then a save against massive damage is due

    @clause:massive.short
    Scenario: The save is only for whoever survives 50 or more lethal damage from one attack
      Given the blow is said to be massive
      And the damage rolled is given
      But "massive.save" does not apply
      Then no save against massive damage is due

    @clause:massive.named @group:save-or-die
    Scenario: Massive damage calls for a Fortitude save
      Given the blow is said to be massive
      And the damage rolled is not given
      Then a save against massive damage is due

    @clause:massive.dc
    Scenario: The save against massive damage is always DC 15
      Given a save against massive damage is due
      But "coup.save" does not apply
      Then the DC is 15

    @clause:massive.failed
    Scenario: A failed Fortitude save against the blow is death
      Given "save-or-die" applies
      And the save against death is failed
      Then it dies

    Scenario Outline: A mighty blow
      Given <hp> hit points
      And the damage rolled is <damage>
      And the save against death is <save>
      When I work out the damage
      Then <due> save against massive damage is due
      And "massive.short" does not apply
      And it <fate>

      Examples:
        | hp | damage | save   | due | fate  |
        | 90 | 49     | failed | no  | lives |
        | 90 | 50     | failed | a   | dies  |
        | 90 | 50     | made   | a   | lives |
        | 41 | 50     | made   | a   | lives |
        | 40 | 50     | made   | no  | dies  |

    Scenario Outline: The dead are neither disabled nor staggered
      Given <hp> hit points
      And the earlier nonlethal damage is <bruises>
      And the damage rolled is 50
      And the save against death is failed
      When I work out the damage
      Then it is not left disabled
      And it is not left staggered
      And it is not left unconscious
      And "wound.unhindered" does not apply
      And "wound.awake" does not apply
      And "wound.not-dying" does not apply

      Examples:
        | hp | bruises |
        | 50 | 0       |
        | 60 | 10      |
        | 60 | 11      |

    Scenario: The DC needs no figure for the damage
      Given the blow is said to be massive
      When I work out the damage
      Then the DC is 15

    Scenario: A failed save is death, whatever the hit points
      Given the blow is said to be massive
      And the damage rolled is 50
      And the save against death is failed
      When I work out the damage
      Then it dies
      And "massive.short" does not apply
      And "massive.named" does not apply

    Scenario: A blow is not massive for being called so
      Given the blow is said to be massive
      And the damage rolled is 40
      When I work out the damage
      Then the DC is not settled
      And "massive.short" applies

    Scenario: Damage reduction can bring a blow below 50
      Given the damage rolled is 54
      And the damage reduction is 5
      When I work out the damage
      Then "massive.save" does not apply

    Scenario: Do several hits add up to massive damage?
      Answer: No. One attack has to deal 50 or more by itself.

      Given the damage rolled is 60
      And the damage is the sum of several attacks
      When I work out the damage
      Then "massive.save" does not apply

    Scenario: Does the massive damage DC go up with the damage?
      Answer: No. It is always Fortitude DC 15.

      Given the damage rolled is 120
      When I work out the damage
      Then the DC is 15

    Scenario: Can massive damage kill me with hit points to spare?
      Answer: Yes. Fail the DC 15 Fortitude save and you die, however many hit points you have left.

      Given 150 hit points
      And the damage rolled is 50
      And the save against death is failed
      When I work out the damage
      Then it dies

    Scenario: Does massive damage kill with no save?
      Answer: No. If the damage itself does not kill you, you live by making a DC 15 Fortitude save.

      Given 150 hit points
      And the damage rolled is 50
      And the save against death is made
      When I work out the damage
      Then it lives

    Scenario: Does nonlethal damage count as massive damage?
      Answer: No, as we read it. The text calls nonlethal damage not real damage.

      Given the damage rolled is 55
      And the damage is nonlethal
      When I work out the damage
      Then "massive.save" does not apply
